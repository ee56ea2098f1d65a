//! Finds what a learner probably meant, in the table `lessons/tips.txt`.
//!
//! A tip is chosen by the error's code, the Rust that it quotes, and the tokens round its place. If
//! the tip changes the learner's own lines, the compiler must first accept that change in a copy.

mod adviser;
mod blanks;
mod code;
mod files;
mod fix;
mod mistake;
mod pattern;
pub mod plain_text;
mod shown_files;
mod spelling;
pub mod table;
#[cfg(all(test, feature = "teacher"))]
mod tests;
mod trial;
mod typing;
pub mod unclaimed;
mod values;

use super::diagnostic::Diagnostic;
use super::job::UNUSED_VARIABLES;
use crate::base::file_set::FileSet;
use crate::base::files::read_text;
use crate::model::course::Course;
use adviser::Adviser;
use code::Code;
use files::Files;
use trial::{Check, Trials};

/// How many warnings are looked up in the table.
const MOST_WARNINGS: usize = 20;

/// Gives the first error its tip. Later errors often follow from it, and are not shown.
pub fn add_to_first(
    course: &Course,
    errors: &mut Vec<Diagnostic>,
    sources: &FileSet,
    check: Check,
) {
    let first = advised(course, errors, 1, sources, check).remove(0);
    // After a slip of typing, the compiler has misread the file, and its other errors mean nothing.
    if first.message != errors[0].message {
        errors.truncate(1);
    }
    errors[0] = first;
}

/// The warnings that a learner should see. One with a tip is a bug, so it comes first.
pub fn worth_showing(
    course: &Course,
    warnings: &[Diagnostic],
    sources: &FileSet,
    check: Check,
) -> Vec<Diagnostic> {
    if warnings.is_empty() {
        return Vec::new();
    }
    let mut shown = advised(course, warnings, MOST_WARNINGS, sources, check);
    // A starter has variables that are not used yet.
    shown.retain(|warning| warning.tip.is_some() || warning.code() != UNUSED_VARIABLES);
    shown.sort_by_key(|warning| warning.tip.is_none());
    shown
}

/// The first `count` of what the compiler said, each with its advice.
fn advised(
    course: &Course,
    said: &[Diagnostic],
    count: usize,
    sources: &FileSet,
    check: Check,
) -> Vec<Diagnostic> {
    let lesson = |name| read_text(&course.root.join("lessons").join(name)).unwrap_or_default();
    let calls = calls_in(&lesson("reference.md"));
    let files = Files::of(sources);
    let adviser = Adviser {
        entries: table::entries_in(&lesson("tips.txt")),
        library: Code::of(&calls),
        files: &files,
        trials: Trials::new(&files, said, check),
    };
    let first = said.iter().take(count);
    first.map(|said| adviser.advise(said)).collect()
}

/// The Rust in the first column of the reference's tables, with a `;` after each piece.
fn calls_in(reference: &str) -> String {
    let mut calls = String::new();
    for row in reference.lines().filter(|line| line.starts_with("| `")) {
        let first_cell = row.split('|').nth(1).unwrap_or_default();
        for call in first_cell.split('`').skip(1).step_by(2) {
            calls += &format!("{call};\n");
        }
    }
    calls
}
