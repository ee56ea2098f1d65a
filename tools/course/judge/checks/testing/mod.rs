//! Judges a learner's own tests: they must pass on a right game, and fail on each buggy one.

#[cfg(feature = "teacher")]
mod interpreted;
mod wording;

use crate::base::files;
use crate::compile::program::wait_or_kill;
use crate::compile::{Compiler, Program};
#[cfg(feature = "teacher")]
use crate::judge::own_tests;
use crate::judge::verdict::{Kind, Outcome, Stop, Verdict, When};
use crate::model::exercise::Exercise;
use crate::syntax::{Outline, lexer};
use anyhow::{Context, Result, ensure};
use arcade::internal::{Message, message};
use std::fs::File;
use std::process::Stdio;
use std::time::Duration;

const LONGEST_WAIT: Duration = Duration::from_secs(10);
/// Tells the one test program which `update` to use: 0 for the right one, or a bug's number.
const VARIABLE: &str = "ARCADE_UPDATE";

/// An edit of the solution's `update`.
struct Bug {
    right: &'static str,
    wrong: &'static str,
    /// For a learner whose tests do not notice it.
    note: Message,
}

fn bugs_for(exercise: &Exercise) -> Vec<Bug> {
    if exercise.is_added() {
        return Vec::new();
    }
    match exercise.id.as_str() {
        "testing_first" => vec![
            Bug {
                right: "self.lives -= 1;",
                wrong: "",
                note: message!("The check ran your tests on a game in which a miss costs no life."),
            },
            Bug {
                right: "self.lives -= 1;",
                wrong: "self.lives -= 2;",
                note: message!(
                    "The check ran your tests on a game in which a miss costs two lives."
                ),
            },
        ],
        "testing_catch" => vec![Bug {
            right: "*self = Self::new(frame);",
            wrong: "*self = Self { points: self.points, ..Self::new(frame) };",
            note: message!(
                "The check ran your tests on a game in which Enter has the bug that your file began with."
            ),
        }],
        _ => Vec::new(),
    }
}

/// An exercise that asks for no test passes at once.
pub fn judge_tests(compiler: &Compiler, exercise: &Exercise, program: &Program) -> Outcome {
    let bugs = bugs_for(exercise);
    if bugs.is_empty() {
        return Ok(());
    }
    let choice = choice_of_updates(&exercise.solution(compiler.course)?, &bugs)?;
    let tests = build_tests(compiler, program, &choice)?;

    if let Some(happened) = tests.run(0)? {
        return Err(failure(
            message!("The check ran your tests on a game that is right."),
            message!("every test passes."),
            happened,
        ));
    }
    for (index, bug) in bugs.into_iter().enumerate() {
        if tests.run(index + 1)?.is_none() {
            return Err(failure(
                bug.note,
                message!("a #[test] notices the bug, and fails."),
                message!("no test failed."),
            ));
        }
    }
    Ok(())
}

/// Rust for the top of the learner's `update`, which runs one of ours in its place. It is one
/// line, so that the learner's lines keep their numbers.
fn choice_of_updates(solution: &str, bugs: &[Bug]) -> Result<String> {
    let right = find_update(solution).context("the solution has no `update`.")?;
    let mut arms = format!("Ok(\"0\") => return {},", right.block);
    for (index, bug) in bugs.iter().enumerate() {
        let buggy = find_update(&solution.replace(bug.right, bug.wrong))
            .context("a bug has broken the solution's `update`.")?;
        ensure!(
            buggy.block != right.block,
            "the solution has no `{}`.",
            bug.right
        );
        arms += &format!("Ok(\"{}\") => return {},", index + 1, buggy.block);
    }
    Ok(format!(
        "match std::env::var(\"{VARIABLE}\").as_deref() {{ {arms} _ => {{}} }}"
    ))
}

/// The `fn update` of a source.
struct Update {
    /// The place in the source just after its opening brace.
    inside: usize,
    /// Its body with the braces, on one line.
    block: String,
}

fn find_update(source: &str) -> Option<Update> {
    let outline = Outline::of(source);
    let mut functions = outline.functions.iter();
    let body = &functions.find(|function| function.name == "update")?.place;
    let tokens = lexer::code(&source[body.clone()]);
    let words: Vec<&str> = tokens.iter().map(|token| token.text).collect();
    Some(Update {
        inside: body.start + 1,
        block: words.join(" "),
    })
}

/// A program that runs the learner's tests.
struct Tests {
    program: Program,
    #[cfg(feature = "teacher")]
    found: Vec<own_tests::Test>,
}

impl Tests {
    /// Runs them with the `update` of this number. Gives what went wrong, or `None` if all passed.
    fn run(&self, update: usize) -> Result<Option<Message>> {
        #[cfg(feature = "teacher")]
        if self.program.is_wasm {
            return interpreted::run(&self.program, &self.found, (VARIABLE, update));
        }
        run_natively(&self.program, update)
    }
}

/// Builds the learner's tests, with `choice` at the top of their `update`.
fn build_tests(compiler: &Compiler, program: &Program, choice: &str) -> Outcome<Tests> {
    let mut changed = program.sources.clone();
    for bytes in changed.values_mut() {
        if let Ok(source) = str::from_utf8(bytes)
            && let Some(update) = find_update(source)
        {
            let (before, after) = source.split_at(update.inside);
            *bytes = format!("{before}{choice}{after}").into_bytes();
        }
    }

    #[cfg(feature = "teacher")]
    let mut found = Vec::new();
    #[cfg(feature = "teacher")]
    if program.is_wasm {
        found = own_tests::take_tests(&mut changed);
    }

    let compiler = compiler.for_tests();
    let name = files::stem(&program.path);
    if let Ok(tests) =
        compiler.compile_files(&name, &program.copy_with(&changed), &program.assets)?
    {
        return Ok(Tests {
            program: tests,
            #[cfg(feature = "teacher")]
            found,
        });
    }
    // Building them unchanged shows whether the error is in the learner's code or in ours.
    match compiler.compile_files(&name, &program.copy_with(&program.sources), &program.assets)? {
        Err(refusal) => Err(Verdict::from(&refusal).into()),
        Ok(_) => Err(failure(
            message!(
                "The check puts its own `update` into a copy of your game, to try your tests on it."
            ),
            message!("the game's fields, methods and constants keep their names."),
            message!("one of them is missing or has changed."),
        )),
    }
}

fn run_natively(tests: &Program, update: usize) -> Result<Option<Message>> {
    let log = tests.scratch().join("said.txt");
    let mut child = tests
        .confined()
        .args(["--nocapture", "--test-threads=1"])
        .env(VARIABLE, update.to_string())
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(File::create(&log)?)
        .spawn()
        .context(message!("the tests could not be started."))?;
    if !wait_or_kill(&mut child, LONGEST_WAIT) {
        return Ok(Some(wording::never_ended()));
    }
    if child.wait()?.success() {
        return Ok(None);
    }
    Ok(Some(wording::with_report(&files::read_text(&log)?)))
}

fn failure(note: Message, expected: Message, happened: Message) -> Stop {
    let mut verdict = Verdict::new(Kind::wrong(expected, happened), When::Running);
    verdict.setting.note = Some(note);
    verdict.into()
}
