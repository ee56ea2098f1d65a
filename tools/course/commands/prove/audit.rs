//! `prove --audit`: finds wrong answers that pass, by changing each solution in small ways.

use crate::base::messages::say;
use crate::compile::Compiler;
use crate::judge::together::{cores, side_by_side};
use crate::judge::{self, Wander};
use crate::model::exercise::Exercise;
use crate::model::exercise::mutant::Mutant;
use anyhow::{Result, anyhow, ensure};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

#[derive(Clone, Copy)]
enum Fate {
    NotCompiling,
    Caught,
    /// It passes, and no input that was tried tells it from the solution.
    Same,
    Survived,
}

/// How many mutants met each fate.
#[derive(Default)]
struct Counts([AtomicUsize; 4]);

pub fn audit(compiler: &Compiler, exercises: &[Exercise]) -> Result<()> {
    let total = Counts::default();
    for exercise in exercises {
        let (id, source) = (&exercise.id, exercise.solution(compiler.course)?);
        let solution = judge::build(compiler, exercise, &source)?;
        let solution = solution.map_err(|refusal| anyhow!("{id}: {refusal}"))?;
        let verdict = judge::judge(compiler, exercise, &solution)?;
        ensure!(
            verdict.passed(),
            "the solution of {id} does not pass.\n{verdict}"
        );
        let (wander, counts) = (Wander::of(exercise, &solution)?, Counts::default());
        say!("{id}");
        side_by_side(&exercise.mutants(compiler.course)?, cores(), |mutant| {
            let fate = try_mutant(compiler, exercise, &wander, mutant)?;
            for counts in [&counts, &total] {
                counts.0[fate as usize].fetch_add(1, Relaxed);
            }
            anyhow::Ok(())
        })?;
        say!("  {}", counts.in_words());
    }
    say!("{} exercises, {}", exercises.len(), total.in_words());
    Ok(())
}

fn try_mutant(
    compiler: &Compiler,
    exercise: &Exercise,
    wander: &Wander,
    mutant: &Mutant,
) -> Result<Fate> {
    let Ok(program) = judge::build(compiler, exercise, &mutant.source)? else {
        return Ok(Fate::NotCompiling);
    };
    if !judge::judge_with(1, compiler, exercise, &program)?.passed() {
        return Ok(Fate::Caught);
    }
    let Some(difference) = wander.difference(&program)? else {
        return Ok(Fate::Same);
    };
    let Mutant { old, new, .. } = mutant;
    say!("  SURVIVED  {old}\n    became  {new}\n    {difference}");
    Ok(Fate::Survived)
}

impl Counts {
    fn in_words(&self) -> String {
        let counts = self.0.each_ref().map(|count| count.load(Relaxed));
        let ([broken, caught, same, survived], all) = (counts, counts.iter().sum::<usize>());
        format!(
            "{all} mutants: {broken} not compiling, {caught} caught, {same} with the same \
             behaviour, {survived} survived."
        )
    }
}
