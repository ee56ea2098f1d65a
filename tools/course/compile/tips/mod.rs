//! Finds what a learner probably meant, in the table `lessons/tips.txt`.
//!
//! A tip is chosen by the error's code, the Rust names that it quotes, and the learner's own
//! source. The compiler's English is never read, so a newer compiler may reword it.

mod entry;
mod lines;
mod pattern;

use super::diagnostic::{Diagnostic, Tip};
use super::job::UNUSED_VARIABLES;
use crate::base::file_set::FileSet;
use crate::base::files;
use crate::model::course::Course;
use entry::{Entry, Mistake};

/// How many warnings are looked up in the table.
const MOST_TIPS: usize = 20;

/// Gives each error or warning its tip, if the table has one for it.
pub fn add(course: &Course, diagnostics: &mut [Diagnostic], sources: &FileSet) {
    if diagnostics.is_empty() {
        return;
    }
    let table = files::read_text(&course.root.join("lessons/tips.txt")).unwrap_or_default();
    let entries = Entry::all_in(&table);
    for diagnostic in diagnostics.iter_mut().take(MOST_TIPS) {
        diagnostic.tip = find(&entries, diagnostic, sources);
    }
}

/// The warnings that a learner should see. One with a tip is a bug, so it comes first.
pub fn worth_showing(
    course: &Course,
    mut warnings: Vec<Diagnostic>,
    sources: &FileSet,
) -> Vec<Diagnostic> {
    add(course, &mut warnings, sources);
    // A starter has variables that are not used yet.
    warnings.retain(|warning| {
        warning.tip.is_some() || warning.code.as_deref() != Some(UNUSED_VARIABLES)
    });
    warnings.sort_by_key(|warning| warning.tip.is_none());
    warnings
}

/// The tip of the first entry that fits.
fn find(entries: &[Entry], diagnostic: &Diagnostic, sources: &FileSet) -> Option<Tip> {
    let mark = diagnostic.marks.first()?;
    let file = mark.file.replace('\\', "/");
    let (_, bytes) = sources.iter().find(|(path, _)| file.ends_with(*path))?;
    let source = String::from_utf8_lossy(bytes);
    let mistake = Mistake {
        code: diagnostic.code.as_deref().unwrap_or("syntax"),
        names: diagnostic.names(),
        line_number: mark.line,
        lines: lines::of(&source, mark),
    };
    entries.iter().find_map(|entry| entry.tip_for(&mistake))
}
