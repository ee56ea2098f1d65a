//! `course prove`: shows an author that each check accepts right answers and refuses wrong ones.

use crate::build::{self, Built};
use crate::check::{self, Kind};
use crate::command::{Command, Context, Usage, say};
use crate::course::Course;
use crate::exercise::{self, Exercise};
use crate::files;
use crate::work::Work;
use anyhow::{Result, bail};
use std::ffi::OsString;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "prove",
    arguments: "[START_OF_ID]...",
    summary: "For those who write exercises: test the checks",
    run,
};

/// Programs that no check may accept. Each is built once, and judged for every exercise.
const EMPTY_PROGRAM: &str = "proof_empty_program";
const BLANK_GAME: &str = "proof_blank_game";

struct Answer {
    role: &'static str,
    program: String,
}

fn run(context: &Context, starts: &[OsString]) -> Result<ExitCode> {
    let course = &context.course;
    let mut exercises = exercise::all(course)?;
    exercises.retain(|exercise| {
        starts.is_empty()
            || starts
                .iter()
                .any(|start| exercise.id.starts_with(&*start.to_string_lossy()))
    });
    if exercises.is_empty() {
        bail!(Usage("no exercise's id starts like that.".into()));
    }
    let work = Work::at(
        &course
            .target()
            .join(format!("course/proof-{}", files::unique_name())),
    )?;
    let mut lessons = exercises.chunk_by(|a, b| a.lesson == b.lesson);
    let faults = lessons.try_fold(0, |faults, exercises| {
        let found = prove(course, &work, exercises);
        build::forget(course, &work);
        let _ = std::fs::remove_dir_all(&work.folder);
        found.map(|found| faults + found)
    })?;
    say!("{} exercises, {faults} faults.", exercises.len());
    Ok(ExitCode::from(u8::from(faults > 0)))
}

/// Returns the number of faults.
fn prove(course: &Course, work: &Work, exercises: &[Exercise]) -> Result<usize> {
    files::write(&work.source(EMPTY_PROGRAM), "fn main() {}\n")?;
    files::write(&work.source(BLANK_GAME), exercise::stage::blank(course)?)?;
    let answers = exercises
        .iter()
        .map(|exercise| write_answers(course, work, exercise));
    let answers = answers.collect::<Result<Vec<_>>>()?;
    let names = work.programs();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let built = build::build(course, work, &names, None)?;

    let mut faults = 0;
    for (exercise, answers) in exercises.iter().zip(answers) {
        say!("{}", exercise.id);
        for answer in answers {
            for (_, program) in names
                .iter()
                .zip(&built)
                .filter(|(name, _)| **name == answer.program)
            {
                let (is_sound, remark) = assess(exercise, answer.role, program);
                faults += usize::from(!is_sound);
                let mark = if is_sound { "ok   " } else { "FAULT" };
                say!(
                    "  {mark} {:9}{}",
                    answer.role,
                    remark.replace('\n', "\n                 ")
                );
            }
        }
    }
    Ok(faults)
}

fn write_answers(course: &Course, work: &Work, exercise: &Exercise) -> Result<Vec<Answer>> {
    let mut answers = Vec::new();
    for (role, sources) in [
        ("solution", vec![exercise.solution(course)?]),
        ("second", exercise.second_solutions(course)?),
        ("starter", vec![exercise.starter(course)?]),
        ("wrong", exercise.wrong_answers(course)?),
    ] {
        for (number, source) in (1..).zip(sources) {
            let program = format!("{}_{role}{number}", exercise.id);
            files::write(&work.source(&program), source)?;
            answers.push(Answer { role, program });
        }
    }
    answers.extend([EMPTY_PROGRAM, BLANK_GAME].map(|name| Answer {
        role: "empty",
        program: name.to_owned(),
    }));
    Ok(answers)
}

/// Whether the check treated this answer as it should, and what it said.
fn assess(exercise: &Exercise, role: &str, built: &Built) -> (bool, String) {
    let program = match built {
        Ok(program) => program,
        Err(verdict) => return (false, verdict.message.clone()),
    };
    if matches!(role, "starter" | "solution") && !program.warnings.is_empty() {
        return (false, program.warnings.join("\n"));
    }
    let verdict = check::judge(exercise, program);
    match role {
        "solution" | "second" => (verdict.passed(), verdict.message),
        "empty" => (!verdict.passed(), format!("{:?}", verdict.kind)),
        _ => (
            !matches!(verdict.kind, Kind::Passed | Kind::NotAGame),
            verdict.message,
        ),
    }
}
