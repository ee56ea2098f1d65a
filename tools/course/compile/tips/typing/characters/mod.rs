//! Characters that a word processor, a web page or another keyboard puts in place of Rust's.

mod keyboards;
mod names;
mod scan;
mod signs;
mod stray;
mod table;

pub use scan::may_follow_text;
pub use table::plain;

use super::places::Blamed;
use super::suspect::Suspect;
use scan::Scan;

#[cfg(test)]
pub fn sure_edits(source: &str) -> Vec<crate::syntax::Edit> {
    signs::edits(&Scan::of(source))
}

pub fn suspects(blamed: &Blamed, source: &str) -> Vec<Suspect> {
    let scan = Scan::of(source);
    let mut suspects = names::suspects(blamed, source, &scan);
    // A character that is surely wrong comes first, if there is one.
    suspects.splice(..0, signs::suspects(blamed, source, &scan));
    // One with no fix ends the search, so it stays last.
    let with_fix = suspects
        .iter()
        .take_while(|one| !one.edits.is_empty())
        .count();
    suspects.splice(with_fix..with_fix, stray::suspect(blamed, source, &scan));
    suspects
}
