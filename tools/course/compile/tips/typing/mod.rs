//! Slips of typing, where the compiler's words or its place would mislead: characters that are not
//! Rust's, and marks that are not closed.

mod brackets;
mod characters;
mod comments;
mod grammar;
mod places;
mod quotes;
mod suspect;

pub use suspect::Suspect;

use crate::compile::diagnostic::Diagnostic;
use places::Blamed;

/// Each one costs a run of the compiler.
const MOST_FIXES: usize = 3;
/// In bytes. The work grows with it, and a class may be waiting.
const LONGEST_SOURCE: usize = 100_000;

/// What may be the real cause of the compiler's first error, best first. It points into `source`.
pub fn suspects(error: &Diagnostic, source: &str) -> Vec<Suspect> {
    if source.len() > LONGEST_SOURCE {
        return Vec::new();
    }
    match Blamed::by(error, source) {
        Some(blamed) => suspects_for(&blamed, source),
        None => Vec::new(),
    }
}

fn suspects_for(blamed: &Blamed, source: &str) -> Vec<Suspect> {
    let mut suspects = characters::suspects(blamed, source);
    if suspects.is_empty() && blamed.is_syntax {
        // Brackets cannot be counted until it is clear what is code.
        suspects = quotes::suspects(blamed, source)
            .or_else(|| comments::suspects(source))
            .unwrap_or_else(|| brackets::suspects(source));
    }
    // The last may have no fix, for when none of the fixes works.
    let without_fix = suspects.pop_if(|last| last.edits.is_empty());
    suspects.truncate(MOST_FIXES);
    suspects.extend(without_fix);
    suspects
}

#[cfg(test)]
mod tests;
