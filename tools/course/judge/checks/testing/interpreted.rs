//! Runs a pupil's tests in the interpreter, until one fails.

use super::wording;
use crate::base::file_set::FileSet;
use crate::compile::Program;
use crate::judge::own_tests::{Test, TestResult, TestRunner};
use crate::judge::verdict::Kind;
use anyhow::Result;
use arcade::internal::language::in_english;
use arcade::internal::{Message, PanicFacts, is_in_rust_itself, message};

/// Gives what went wrong, or `None` if all passed. The program can read `variable`.
pub fn run(program: &Program, tests: &[Test], variable: (&str, usize)) -> Result<Option<Message>> {
    let (name, value) = variable;
    let runner = TestRunner {
        program,
        variables: [(name.to_owned(), value.to_string())].into(),
        files: FileSet::new(),
    };
    if let TestResult::Failed(kind) = runner.run_ordinary()? {
        return Ok(Some(describe(kind)));
    }
    for (number, test) in tests.iter().enumerate() {
        if test.is_ignored || test.expected_panic.is_none() {
            continue;
        }
        match runner.run_one(number, test)? {
            TestResult::Passed | TestResult::LeftOut => {}
            TestResult::DidNotPanic => {
                let name = &test.name;
                return Ok(Some(message!("the test {name} did not panic.", name)));
            }
            TestResult::Failed(kind) => return Ok(Some(describe(kind))),
        }
    }
    Ok(None)
}

fn describe(failure: Kind) -> Message {
    match failure {
        Kind::Panicked { message, place } if is_in_rust_itself(&place) => {
            let facts = PanicFacts {
                message: &message,
                place: &place,
                code: "",
            };
            let report = message!("The test panicked.").and_line(facts.rows());
            // It stands for Rust's own report, and a teacher's board may show it.
            wording::with_report(&in_english(|| report.to_string()))
        }
        Kind::Panicked { message, place } => {
            wording::with_report(&format!("panicked at {place}:\n{message}"))
        }
        Kind::Stuck | Kind::Slow => wording::never_ended(),
        _ => message!("a test failed."),
    }
}
