//! Gives each check the right and wrong answers that its exercise lists.

use crate::base::messages::say;
use crate::compile::{Built, Compiler};
use crate::judge::parallel::{cores, side_by_side};
use crate::judge::{self, Kind};
use crate::model::course::Course;
use crate::model::exercise::{self, Exercise};
use anyhow::Result;

/// What an answer is there to show.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Solution,
    SecondSolution,
    Starter,
    Wrong,
    /// A program that does nothing, which no check may accept.
    Empty,
}

impl Role {
    fn name(self) -> &'static str {
        match self {
            Role::Solution => "solution",
            Role::SecondSolution => "second",
            Role::Starter => "starter",
            Role::Wrong => "wrong",
            Role::Empty => "empty",
        }
    }
}

/// How a check treated one answer.
struct Trial {
    role: Role,
    is_fault: bool,
    /// What the check or the compiler said.
    remark: String,
}

impl Trial {
    /// Its lines in the report. A remark of several lines stays in its column.
    fn row(&self) -> String {
        let mark = if self.is_fault { "FAULT" } else { "ok" };
        let start = format!("  {mark:6}{:9}", self.role.name());
        let line_break = format!("\n{}", " ".repeat(start.len()));
        start + &self.remark.replace('\n', &line_break)
    }
}

/// Prints a report on each exercise. There must be at least one.
pub fn count_faults(compiler: &Compiler, exercises: &[Exercise]) -> Result<usize> {
    // Each is built once, and judged for every exercise.
    let blank_game = exercise::stage::blank(compiler.course)?;
    let empty_programs = [
        judge::build(compiler, &exercises[0], "fn main() {}\n")?,
        judge::build(compiler, &exercises[0], &blank_game)?,
    ];
    let faults = side_by_side(exercises, cores(), |exercise| {
        let trials = try_all(compiler, exercise, &empty_programs)?;
        let rows: Vec<String> = trials.iter().map(Trial::row).collect();
        // It is printed in one piece, so that the reports of two threads do not mix.
        say!("{}\n{}", exercise.id, rows.join("\n"));
        anyhow::Ok(trials.iter().filter(|trial| trial.is_fault).count())
    })?;
    Ok(faults.iter().sum())
}

fn try_all(
    compiler: &Compiler,
    exercise: &Exercise,
    empty_programs: &[Built],
) -> Result<Vec<Trial>> {
    let mut trials = Vec::new();
    for Answer { role, source } in answers_of(compiler.course, exercise)? {
        let built = judge::build(compiler, exercise, &source)?;
        trials.push(try_one(compiler, exercise, role, &built)?);
    }
    for built in empty_programs {
        trials.push(try_one(compiler, exercise, Role::Empty, built)?);
    }
    Ok(trials)
}

struct Answer {
    role: Role,
    source: String,
}

fn answers_of(course: &Course, exercise: &Exercise) -> Result<Vec<Answer>> {
    let mut answers = Vec::new();
    let mut add = |role, source| answers.push(Answer { role, source });
    add(Role::Solution, exercise.solution(course)?);
    for source in exercise.second_solutions(course)? {
        add(Role::SecondSolution, source);
    }
    add(Role::Starter, exercise.starter(course)?);
    for source in exercise.wrong_answers(course)? {
        add(Role::Wrong, source);
    }
    Ok(answers)
}

fn try_one(compiler: &Compiler, exercise: &Exercise, role: Role, built: &Built) -> Result<Trial> {
    let fault = |remark| Trial {
        role,
        is_fault: true,
        remark,
    };
    let program = match built {
        Ok(program) => program,
        Err(refusal) => return Ok(fault(refusal.to_string())),
    };
    let is_shown_to_learners = role == Role::Starter || role == Role::Solution;
    if is_shown_to_learners && let Some(warning) = program.warnings.first() {
        return Ok(fault(warning.to_string()));
    }

    let verdict = judge::judge_with(1, compiler, exercise, program)?;
    let is_fault = match role {
        Role::Solution | Role::SecondSolution => !verdict.passed(),
        // One that is no game would fail any check, and so shows nothing about this one.
        Role::Starter | Role::Wrong => matches!(verdict.kind, Kind::Passed | Kind::NotAGame),
        Role::Empty => verdict.passed(),
    };
    let mut remark = verdict.to_string();
    if role == Role::Empty {
        remark = remark.lines().next().unwrap_or_default().to_owned();
    }
    Ok(Trial {
        role,
        is_fault,
        remark,
    })
}
