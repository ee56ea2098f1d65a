//! Errors for the author of an exercise. They read `FILE: line 3: sentence`.

use crate::base::files;
use anyhow::{Error, anyhow};
use arcade::internal::{Message, did_you_mean, explain};
use std::path::Path;

// A place is no sentence, so it cannot be a `context`, which is printed on a line of its own.

pub fn in_file(file: &Path, error: Error) -> Error {
    anyhow!("{}: {}", files::shown(file), explain(&error))
}

pub fn at_line(number: usize, error: Error) -> Error {
    anyhow!("line {number}: {}", explain(&error))
}

/// The error for a wrong word: what is wrong, the nearest of the `known` words if any, and the fix.
pub fn wrong_word(problem: &str, word: &str, known: &[impl AsRef<str>], fix: &str) -> Error {
    let suggestion = did_you_mean(word, known.iter().map(AsRef::as_ref));
    let problem = Message::verbatim(problem);
    anyhow!(problem.and(suggestion).and(Message::verbatim(fix)))
}
