//! `course prove`: shows an author that each check accepts right answers and refuses wrong ones.

mod audit;

use crate::base::messages::{Usage, say};
use crate::compile::{Built, Compiler};
use crate::judge::together::{cores, side_by_side};
use crate::judge::{self, Kind};
use crate::model::exercise::{self, Exercise};
use crate::terminal::{Arguments, Command, Context};
use anyhow::{Result, bail};
use arcade::internal::label;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub const COMMAND: Command = Command {
    name: "prove",
    usage: "[FILE_OR_START_OF_ID]... [--audit]",
    example: "pong1_",
    summary: || label!("For those who write exercises: test the checks"),
    run,
};

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let is_file = |word: &&OsString| Path::new(word).extension().is_some();
    let (given, starts): (Vec<_>, Vec<_>) = arguments.operands.iter().partition(is_file);
    let course = &match given[..] {
        [] => context.course.clone(),
        _ => exercise::with_added(&context.course, given.iter().map(PathBuf::from).collect())?,
    };
    let mut exercises = exercise::all(course)?;
    exercises.retain(|exercise| {
        let is_its_start = |start: &&OsString| exercise.id.starts_with(&*start.to_string_lossy());
        arguments.operands.is_empty()
            || starts.iter().any(is_its_start)
            || (exercise.is_added() && !given.is_empty())
    });
    if exercises.is_empty() {
        bail!(Usage(arcade::internal::Message::verbatim(
            "no exercise's id starts like that."
        )));
    }
    let compiler = Compiler::new(course)?;
    if arguments.has("audit") {
        return audit::audit(&compiler, &exercises).map(|()| ExitCode::SUCCESS);
    }
    // No check may accept these. Each is built once, and judged for every exercise.
    let empty = [
        judge::build(&compiler, &exercises[0], "fn main() {}\n")?,
        judge::build(&compiler, &exercises[0], &exercise::stage::blank(course)?)?,
    ];
    let faults = AtomicUsize::new(0);
    side_by_side(&exercises, cores(), |exercise| {
        faults.fetch_add(prove(&compiler, exercise, &empty)?, Relaxed);
        anyhow::Ok(())
    })?;
    let faults = faults.into_inner();
    if faults == 0 && !given.is_empty() {
        say!(
            "To hand it out, run `{} add` on it, and give pupils the copy that this makes.\n\
             That copy stays the same when the course is updated.",
            context.spelling
        );
    }
    say!("{} exercises, {faults} faults.", exercises.len());
    Ok(ExitCode::from(u8::from(faults > 0)))
}

/// Returns the number of faults.
fn prove(compiler: &Compiler, exercise: &Exercise, empty: &[Built]) -> Result<usize> {
    let (course, mut report, mut faults) = (compiler.course, exercise.id.clone(), 0);
    let mut try_one = |role: &str, built: &Built| {
        let (is_sound, remark) = assess(compiler, exercise, role, built)?;
        let (mark, margin) = (if is_sound { "ok" } else { "FAULT" }, " ".repeat(17));
        let remark = remark.replace('\n', &format!("\n{margin}"));
        report += &format!("\n  {mark:6}{role:9}{remark}");
        faults += usize::from(!is_sound);
        anyhow::Ok(())
    };
    for (role, sources) in [
        ("solution", vec![exercise.solution(course)?]),
        ("second", exercise.second_solutions(course)?),
        ("starter", vec![exercise.starter(course)?]),
        ("wrong", exercise.wrong_answers(course)?),
    ] {
        for source in sources {
            try_one(role, &judge::build(compiler, exercise, &source)?)?;
        }
    }
    empty.iter().try_for_each(|built| try_one("empty", built))?;
    say!("{report}");
    Ok(faults)
}

/// Whether the check treated this answer as it should, and what it said.
fn assess(
    compiler: &Compiler,
    exercise: &Exercise,
    role: &str,
    built: &Built,
) -> Result<(bool, String)> {
    let program = match built {
        Ok(program) => program,
        Err(refusal) => return Ok((false, refusal.to_string())),
    };
    if let ("starter" | "solution", Some(warning)) = (role, program.warnings.first()) {
        return Ok((false, warning.to_string()));
    }
    let verdict = judge::judge_with(1, compiler, exercise, program)?;
    let words = verdict.to_string();
    Ok(match role {
        "solution" | "second" => (verdict.passed(), words),
        "empty" => (
            !verdict.passed(),
            words.lines().next().unwrap_or_default().to_owned(),
        ),
        _ => (
            !matches!(verdict.kind, Kind::Passed | Kind::NotAGame),
            words,
        ),
    })
}
