//! Judges a learner's own tests: they must pass on a right game, and fail on each buggy one.

use crate::base::files;
use crate::compile::program::wait_or_kill;
use crate::compile::{Compiler, Program};
use crate::judge::verdict::{Kind, Outcome, Stop, Verdict, When};
use crate::model::exercise::{Exercise, tokens};
use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::process::Stdio;
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(10);
/// Tells the one test program which `update` to use.
const VARIABLE: &str = "ARCADE_UPDATE";

/// An edit of the solution's `update`. `words` finish "a game in which ...".
struct Bug {
    exercise: &'static str,
    right: &'static str,
    wrong: &'static str,
    words: &'static str,
}

const BUGS: &[Bug] = &[
    Bug {
        exercise: "testing_first",
        right: "self.lives -= 1;",
        wrong: "",
        words: "a miss costs no life",
    },
    Bug {
        exercise: "testing_first",
        right: "self.lives -= 1;",
        wrong: "self.lives -= 2;",
        words: "a miss costs two lives",
    },
    Bug {
        exercise: "testing_catch",
        right: "*self = Self::new(frame);",
        wrong: "*self = Self { points: self.points, ..Self::new(frame) };",
        words: "Enter has the bug that your file began with",
    },
];

/// An exercise that asks for no test passes at once.
pub fn examine(compiler: &Compiler, exercise: &Exercise, program: &Program) -> Outcome {
    let bugs = Vec::from_iter(BUGS.iter().filter(|bug| bug.exercise == exercise.id));
    if bugs.is_empty() {
        return Ok(());
    }
    let choice = choice_of_updates(&exercise.solution(compiler.course)?, &bugs)?;
    let tests = build(compiler, program, &choice)?;
    if let Some(said) = failure(&tests, 0)? {
        return Err(not_yet(
            "The check ran your tests on a game that is right.",
            "every test passes",
            &said.replace('\n', "\n            "),
        ));
    }
    for (number, Bug { words, .. }) in (1..).zip(bugs) {
        if failure(&tests, number)?.is_none() {
            return Err(not_yet(
                &format!("The check ran your tests on a game in which {words}."),
                "a #[test] fails, because it notices the bug",
                "no test failed",
            ));
        }
    }
    Ok(())
}

/// One line of Rust for the top of `update`, so that the learner's lines keep their numbers.
fn choice_of_updates(solution: &str, bugs: &[&Bug]) -> Result<String> {
    let (_, right) = update_in(solution).context("the solution has no `update`")?;
    let mut updates = vec![right];
    for bug in bugs {
        let buggy = update_in(&solution.replace(bug.right, bug.wrong));
        let buggy = buggy.map(|(_, body)| body).unwrap_or_default();
        ensure!(buggy != updates[0], "the solution has no `{}`", bug.right);
        updates.push(buggy);
    }
    let arm = |(number, body)| format!("Ok(\"{number}\") => return {body},");
    let arms: String = updates.iter().enumerate().map(arm).collect();
    Ok(format!(
        "match std::env::var(\"{VARIABLE}\").as_deref() {{ {arms} _ => {{}} }}"
    ))
}

/// The place just inside the brace of `fn update`, and its whole block on one line.
fn update_in(source: &str) -> Option<(usize, String)> {
    let places = tokens::places(source);
    let words = tokens::texts(source, &places);
    let start = words.windows(2).position(|it| it == ["fn", "update"])?;
    let open = start + words[start..].iter().position(|word| *word == "{")?;
    let mut depth = 0;
    let length = words[open..].iter().position(|word| {
        depth += i32::from(*word == "{") - i32::from(*word == "}");
        depth == 0
    })?;
    Some((places[open].end, words[open..=open + length].join(" ")))
}

fn build(compiler: &Compiler, program: &Program, choice: &str) -> Outcome<Program> {
    let (compiler, name) = (compiler.for_tests(), files::stem(&program.path));
    let mut changed = program.sources.clone();
    for bytes in changed.values_mut() {
        if let Some((place, _)) = str::from_utf8(bytes).ok().and_then(update_in) {
            bytes.splice(place..place, choice.bytes());
        }
    }
    if let Ok(tests) = compiler.compile_files(&name, &changed, &program.assets)? {
        return Ok(tests);
    }
    match compiler.compile_files(&name, &program.sources, &program.assets)? {
        Err(refusal) => Err(Verdict::from(&refusal).into()),
        Ok(_) => Err(not_yet(
            "The check puts its own `update` into a copy of your game, to try your tests on it.",
            "the game's fields, methods and constants keep their names",
            "one of them is missing or has changed",
        )),
    }
}

/// What the tests said, if they failed with the `update` of this number.
fn failure(tests: &Program, update: usize) -> Result<Option<String>> {
    let log = tests.scratch().join("said.txt");
    let mut command = tests.confined();
    command.args(["--nocapture", "--test-threads=1"]);
    command.env(VARIABLE, update.to_string());
    command.stdin(Stdio::null()).stdout(Stdio::null());
    let started = command.stderr(File::create(&log)?).spawn();
    let mut child = started.context("could not start the tests")?;
    if !wait_or_kill(&mut child, PATIENCE) {
        return Ok(Some("a test never ended".to_owned()));
    }
    let said = files::read_text(&log)?;
    let first_lines = Vec::from_iter(said.trim().lines().take(4)).join("\n");
    Ok((!child.wait()?.success()).then(|| format!("a test failed:\n{first_lines}")))
}

fn not_yet(note: &str, expected: &str, happened: &str) -> Stop {
    let mut verdict = Verdict::new(Kind::wrong(expected, happened), When::Running);
    verdict.setting.note = note.to_owned();
    verdict.into()
}
