//! Runs a pupil's own tests in the interpreter, one by one, for their page.

use super::flag_words;
use super::outcome::{Outcome, PanicTip, Place};
use super::pupil::{ProgramRequest, Pupil, playable_sources};
use super::reply::{Reply, refused};
use super::{limits, replays};
use crate::base::file_set::FileSet;
use crate::base::files;
use crate::compile::Built;
use crate::judge::own_tests::{self, Test, TestResult, TestRunner};
use crate::judge::{Kind, panicked_line};
use crate::runtime::on_large_stack;
use anyhow::{Result, bail};
use arcade::internal::{Message, PanicFacts, label, message};
use serde::Serialize;
use std::collections::BTreeMap;
use std::time::Instant;

/// A test's own words can be of any length.
const MOST_LETTERS: usize = 2000;

#[derive(Serialize)]
struct TestReply {
    #[serde(flatten)]
    outcome: Outcome,
    tests: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    name: String,
    state: State,
    /// Why it failed, in our words.
    reason: String,
    /// What its panic said.
    said: String,
    tip: Option<PanicTip>,
    /// Where it panicked, if that is in the pupil's own code. Otherwise, where the test starts.
    place: Option<Place>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
enum State {
    Passed,
    Failed,
    Ignored,
    /// The tests before it have used up the time.
    OutOfTime,
}

/// Which tests to run, as the words after `course test NAME` say.
#[derive(Default)]
struct Choice {
    parts_of_names: Vec<String>,
    is_exact: bool,
    runs_ignored: bool,
}

impl Choice {
    fn from_words(words: Vec<String>) -> Result<Choice> {
        let mut choice = Choice::default();
        for word in words {
            match word.as_str() {
                "--exact" => choice.is_exact = true,
                "--include-ignored" => choice.runs_ignored = true,
                flag if flag.starts_with('-') => {
                    let words = message!(
                        "In this page, tests cannot use {flag}. They take a part of a test's name, \
                         --exact and --include-ignored.",
                        flag
                    );
                    bail!(refused(400, words));
                }
                _ => choice.parts_of_names.push(word),
            }
        }
        Ok(choice)
    }

    fn has(&self, test: &Test) -> bool {
        let fits = |part: &String| {
            if self.is_exact {
                test.name == *part
            } else {
                test.name.contains(part)
            }
        };
        self.parts_of_names.is_empty() || self.parts_of_names.iter().any(fits)
    }
}

pub fn test(pupil: &Pupil) -> Result<Reply> {
    let ProgramRequest { name } = pupil.call.request()?;
    let choice = Choice::from_words(flag_words::in_body(pupil.call)?)?;
    let sources = playable_sources(pupil, &name)?;
    let mut changed = sources.clone();
    let tests = own_tests::take_tests(&mut changed);
    let built = build(pupil, &name, &sources, &changed)?;
    let Ok(program) = &built else {
        return Reply::json(&TestReply {
            outcome: Outcome::of(&built),
            tests: Vec::new(),
        });
    };

    let mut replay_files = FileSet::new();
    for (name, path) in replays::own(&pupil.work) {
        replay_files.insert(name, files::read(&path)?);
    }
    let runner = TestRunner {
        program,
        variables: BTreeMap::new(),
        files: replay_files,
    };
    let has_tests_in_macros = own_tests::has_tests_in_macros(&sources, &tests);
    let _turn = pupil.wait_for_turn_to_play();
    let rows = on_large_stack(|| run_all(&runner, &tests, &choice, has_tests_in_macros))??;
    Reply::json(&TestReply {
        outcome: Outcome::default(),
        tests: rows,
    })
}

/// An error is that of the pupil's own text, so that it quotes nothing of ours.
fn build(pupil: &Pupil, name: &str, sources: &FileSet, changed: &FileSet) -> Result<Built> {
    let _turn = pupil.wait_for_turn();
    let compiler = pupil.state.compilers.wasm.for_tests();
    let assets = pupil.work.assets();
    let built = compiler.compile_files(name, changed, &assets)?;
    if built.is_err()
        && changed != sources
        && let Err(refusal) = compiler.compile_files(name, sources, &assets)?
    {
        return Ok(Err(refusal));
    }
    Ok(built)
}

fn run_all(
    runner: &TestRunner,
    tests: &[Test],
    choice: &Choice,
    has_tests_in_macros: bool,
) -> Result<Vec<Row>> {
    let sources = &runner.program.sources;
    let deadline = Instant::now() + limits::TIME_OF_ALL_TESTS;
    let mut rows = Vec::new();
    if has_tests_in_macros {
        let mut row = Row::new(label!("the tests in your macros").to_string(), None);
        row.set_result(runner.run_those_in_macros()?, sources);
        // They are in every run, so each other test would seem to fail with them.
        if row.state == State::Failed {
            return Ok(vec![row]);
        }
        rows.push(row);
    }
    for (number, test) in tests.iter().enumerate() {
        if !choice.has(test) {
            continue;
        }
        let place = Place::rest_of_line(&test.path, test.line, 1);
        let mut row = Row::new(test.name.clone(), Some(place));
        if test.is_ignored && !choice.runs_ignored {
            row.state = State::Ignored;
        } else if Instant::now() < deadline {
            match runner.run_one(number, test)? {
                TestResult::LeftOut => continue,
                result => row.set_result(result, sources),
            }
            if let Some(words) = &test.expected_panic
                && !row.said.is_empty()
            {
                let reason = message!("Its panic should have said \"{words}\".", words);
                row.reason = reason.to_string();
            }
        }
        rows.push(row);
    }
    Ok(rows)
}

impl Row {
    /// For a test that has not run yet.
    fn new(name: String, place: Option<Place>) -> Row {
        Row {
            name,
            state: State::OutOfTime,
            reason: String::new(),
            said: String::new(),
            tip: None,
            place,
        }
    }

    fn set_result(&mut self, result: TestResult, sources: &FileSet) {
        self.state = State::Failed;
        match result {
            TestResult::Passed | TestResult::LeftOut => self.state = State::Passed,
            TestResult::DidNotPanic => {
                self.reason = message!("It should have panicked, but it did not.").to_string();
            }
            TestResult::Failed(Kind::Panicked { message, place }) => {
                self.said = message.chars().take(MOST_LETTERS).collect();
                self.tip = PanicTip::of(&PanicFacts {
                    message: &message,
                    place: &place,
                    code: &panicked_line(sources, &place),
                });
                if let Some(place) = Place::of_panic(&place) {
                    self.place = Some(place);
                }
            }
            TestResult::Failed(other) => self.reason = reason_for(other).to_string(),
        }
    }
}

fn reason_for(failure: Kind) -> Message {
    match failure {
        Kind::Overflow => message!(
            "It overflowed its stack. Look for a function that calls itself without end, or a huge \
             array."
        ),
        Kind::OutOfMemory => message!("It used up its memory. Does a list grow without end?"),
        Kind::Error { message } => {
            message!("It was stopped.").and_line(label!("reason: {reason}", reason = message))
        }
        _ => message!(
            "It took too long, and was stopped. Look for a loop that never ends, or play fewer \
             frames."
        ),
    }
}
