//! `prove --audit`: finds wrong answers that pass, by changing each solution in small ways.

use crate::base::messages::say;
use crate::compile::{Compiler, Program};
use crate::judge::parallel::{cores, side_by_side};
use crate::judge::{self, Recordings};
use crate::model::exercise::Exercise;
use crate::model::exercise::mutant::Mutant;
use anyhow::{Result, bail, ensure};

/// What the check made of one mutant.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    NotCompiling,
    Caught,
    /// It passes, and no input that was tried tells it from the solution.
    Same,
    Survived,
}

pub fn audit(compiler: &Compiler, exercises: &[Exercise]) -> Result<()> {
    let mut all_outcomes = Vec::new();
    for exercise in exercises {
        let outcomes = try_mutants(compiler, exercise)?;
        say!("  {}", summary(&outcomes));
        all_outcomes.extend(outcomes);
    }
    say!("{} exercises, {}", exercises.len(), summary(&all_outcomes));
    Ok(())
}

fn try_mutants(compiler: &Compiler, exercise: &Exercise) -> Result<Vec<Outcome>> {
    let solution = passing_solution(compiler, exercise)?;
    let recordings = Recordings::of(exercise, &solution)?;
    say!("{}", exercise.id);
    side_by_side(&exercise.mutants(compiler.course)?, cores(), |mutant| {
        try_mutant(compiler, exercise, &recordings, mutant)
    })
}

fn passing_solution(compiler: &Compiler, exercise: &Exercise) -> Result<Program> {
    let id = &exercise.id;
    let source = exercise.solution(compiler.course)?;
    let solution = match judge::build(compiler, exercise, &source)? {
        Ok(program) => program,
        Err(refusal) => bail!("the solution of {id} does not compile.\n{refusal}"),
    };
    let verdict = judge::judge(compiler, exercise, &solution)?;
    ensure!(
        verdict.passed(),
        "the solution of {id} does not pass.\n{verdict}"
    );
    Ok(solution)
}

fn try_mutant(
    compiler: &Compiler,
    exercise: &Exercise,
    recordings: &Recordings,
    mutant: &Mutant,
) -> Result<Outcome> {
    let Ok(program) = judge::build(compiler, exercise, &mutant.source)? else {
        return Ok(Outcome::NotCompiling);
    };
    if !judge::judge_with(1, compiler, exercise, &program)?.passed() {
        return Ok(Outcome::Caught);
    }
    let Some(difference) = recordings.difference(&program)? else {
        return Ok(Outcome::Same);
    };
    let Mutant { old, new, .. } = mutant;
    say!("  SURVIVED  {old}\n    became  {new}\n    {difference}");
    Ok(Outcome::Survived)
}

fn summary(outcomes: &[Outcome]) -> String {
    let count = |wanted| {
        outcomes
            .iter()
            .filter(|outcome| **outcome == wanted)
            .count()
    };
    format!(
        "{} mutants: {} not compiling, {} caught, {} with the same behaviour, {} survived.",
        outcomes.len(),
        count(Outcome::NotCompiling),
        count(Outcome::Caught),
        count(Outcome::Same),
        count(Outcome::Survived),
    )
}
