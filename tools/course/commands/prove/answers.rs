//! Prints how each check treats the right and wrong answers that its exercise lists.

use crate::base::messages::say;
use crate::compile::Compiler;
use crate::judge::parallel::{cores, side_by_side};
use crate::judge::proof::{self, Trial};
use crate::model::exercise::{Exercise, Role};
use anyhow::Result;

/// Prints a report on each exercise. There must be at least one.
pub fn count_faults(compiler: &Compiler, exercises: &[Exercise]) -> Result<usize> {
    let empty_programs = proof::empty_programs(compiler, &exercises[0])?;
    let faults = side_by_side(exercises, cores(), |exercise| {
        let mut rows = Vec::new();
        let mut faults = 0;
        for trial in proof::trials(compiler, exercise, &empty_programs)? {
            let trial = trial?;
            match trial.fault(exercise) {
                Some(fault) => {
                    faults += 1;
                    rows.push(row("FAULT", trial.role, &fault.to_string()));
                }
                None => rows.push(row("ok", trial.role, &short_remark(&trial))),
            }
        }
        // It is printed in one piece, so that the reports of two threads do not mix.
        say!("{}\n{}", exercise.id, rows.join("\n"));
        anyhow::Ok(faults)
    })?;
    Ok(faults.iter().sum())
}

fn short_remark(trial: &Trial) -> String {
    let remark = trial.remark();
    if trial.role == Role::Empty {
        return remark.lines().next().unwrap_or_default().to_owned();
    }
    remark
}

/// A trial's lines in the report. A remark of several lines stays in its column.
fn row(mark: &str, role: Role, remark: &str) -> String {
    let name = match role {
        Role::Solution => "solution",
        Role::SecondSolution(_) => "second",
        Role::Starter => "starter",
        Role::Wrong(_) => "wrong",
        Role::Empty => "empty",
    };
    let start = format!("  {mark:6}{name:9}");
    let line_break = format!("\n{}", " ".repeat(start.len()));
    start + &remark.replace('\n', &line_break)
}
