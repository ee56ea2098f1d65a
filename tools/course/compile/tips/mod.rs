//! Finds what a learner probably meant, in the table `lessons/tips.txt`.
//!
//! A tip is chosen by the error's code, the Rust that it quotes, and the tokens round its place. If
//! the tip changes the learner's own lines, the compiler must first accept that change in a copy.

mod blanks;
mod code;
mod files;
mod fix;
mod mistake;
mod pattern;
pub mod plain_text;
mod table;
mod trial;
mod typing;
mod values;

use super::diagnostic::{Diagnostic, FixedLine, Mark, Tip};
use super::job::UNUSED_VARIABLES;
use crate::base::file_set::FileSet;
use crate::base::files::read_text;
use crate::model::course::Course;
use blanks::Blanks;
use code::Code;
use files::Files;
use fix::Fix;
use mistake::Mistake;
use table::Entry;
use trial::{Check, Trials};

/// How many warnings are looked up in the table.
const MOST_WARNINGS: usize = 20;

/// Gives the first error its tip. Later errors often follow from it, and are not shown.
pub fn add_to_first(course: &Course, errors: &mut [Diagnostic], sources: &FileSet, check: Check) {
    errors[0] = advised(course, errors, 1, sources, check).remove(0);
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

struct Adviser<'a> {
    entries: Vec<Entry>,
    library: Code<'a>,
    files: &'a Files<'a>,
    trials: Trials<'a>,
}

impl<'a> Adviser<'a> {
    fn advise(&'a self, said: &'a Diagnostic) -> Diagnostic {
        let mut advised = said.clone();
        let Some(mistake) = Mistake::of(said, self.files, &self.library) else {
            return advised;
        };
        if said.is_error
            && let Some(slip) = self.slip_of_typing(&mistake)
        {
            return slip;
        }
        let mut entries = self.entries.iter();
        advised.tip = entries.find_map(|entry| self.tip_of(entry, &mistake));
        if advised.tip.is_some() {
            advised.help = None;
        } else if said.is_error {
            self.try_help(&mut advised, &mistake);
        }
        advised
    }

    /// An error of our own, in the place of one that blames the wrong thing.
    fn slip_of_typing(&self, mistake: &Mistake) -> Option<Diagnostic> {
        let shown_file = &mistake.mark.file;
        let file = self.files.number_of(shown_file)?;
        let source = self.files.text(file);
        for suspect in typing::suspects(mistake.diagnostic, self.files.path(file), source) {
            let mut fixed = Vec::new();
            if !suspect.edits.is_empty() {
                let fix = Fix::new(self.files, file, suspect.edits);
                match self.lines_if_it_works(mistake, fix) {
                    Some(lines) => fixed = lines,
                    None => continue,
                }
            }
            let mut mark = Mark::at(shown_file, source, suspect.place);
            mark.label = suspect.label.to_string();
            let mut error = Diagnostic::error(suspect.message, Some(mark));
            error.tip = Some(Tip {
                words: suspect.tip.to_string(),
                rust: Vec::new(),
                fixed,
            });
            return Some(error);
        }
        None
    }

    /// `None` if the entry does not fit, or if it has fixes and none of them works.
    fn tip_of(&self, entry: &Entry, mistake: &Mistake) -> Option<Tip> {
        let blanks = mistake.fit(entry)?;
        let mut fixed = Vec::new();
        if !entry.fixes.is_empty() {
            let fixes = entry.fixes.iter();
            let mut fixes = fixes.map(|changes| self.fix_of(changes, &blanks, mistake));
            fixed = fixes.find_map(|fix| self.lines_if_it_works(mistake, fix))?;
        }
        Some(Tip {
            words: blanks.fill(&entry.words),
            rust: entry.rust.iter().map(|line| blanks.fill(line)).collect(),
            fixed,
        })
    }

    fn fix_of(&self, changes: &[String], blanks: &Blanks, mistake: &Mistake) -> Option<Fix> {
        if changes == ["suggested"] {
            let suggestion = &mistake.diagnostic.suggestions[blanks.suggestion?];
            return Fix::of_suggestion(self.files, suggestion);
        }
        Fix::of_entry(self.files, changes, blanks)
    }

    /// The compiler's own change of the code is kept only if it works.
    fn try_help(&self, error: &mut Diagnostic, mistake: &Mistake) {
        if let Some(help) = &mut error.help
            && let Some(change) = help.change.take()
        {
            let fix = Fix::of_suggestion(self.files, &[change]);
            match self.lines_if_it_works(mistake, fix) {
                Some(lines) => help.fixed = lines,
                None => error.help = None,
            }
        }
    }

    fn lines_if_it_works(&self, mistake: &Mistake, fix: Option<Fix>) -> Option<Vec<FixedLine>> {
        let fix = fix?;
        if !self.trials.cures(mistake.diagnostic, mistake.mark, &fix) {
            return None;
        }
        let is_elsewhere = self.files.number_of(&mistake.mark.file) != Some(fix.file);
        let name = self.files.path(fix.file).rsplit('/').next()?;
        Some(fix.lines(self.files, is_elsewhere.then(|| name.to_owned())))
    }
}
