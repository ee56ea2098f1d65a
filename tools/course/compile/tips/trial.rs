//! Asks the compiler whether a fix works, before a learner is told to make it.

use super::files::Files;
use super::fix::Fix;
use crate::base::file_set::FileSet;
use crate::compile::diagnostic::{Diagnostic, Mark};
use std::cell::Cell;
use std::ops::Range;
use std::time::{Duration, Instant};

/// Each takes about a tenth of a second.
const MOST_TRIES: usize = 10;
/// A program that is slow to compile gets no more tries after this.
const MOST_TIME: Duration = Duration::from_secs(10);

/// These leave the type of a value unknown.
const NAME_ERRORS: [&str; 16] = [
    "E0412", "E0422", "E0423", "E0424", "E0425", "E0432", "E0433", "E0531", "E0532", "E0599",
    "E0603", "E0608", "E0609", "E0610", "E0615", "E0616",
];
/// The compiler looks for these only in a function whose types are right.
const LATE_ERRORS: [&str; 14] = [
    "E0004", "E0381", "E0382", "E0384", "E0499", "E0502", "E0503", "E0505", "E0506", "E0507",
    "E0515", "E0594", "E0596", "E0597",
];

/// Gives the errors of a copy, or its warnings if it has no errors. `None` if that is not known.
pub type Check<'a> = &'a dyn Fn(&FileSet) -> Option<Vec<Diagnostic>>;

pub struct Trials<'a> {
    files: &'a Files<'a>,
    /// All that the compiler said about the learner's own files.
    said: &'a [Diagnostic],
    check: Check<'a>,
    tries: Cell<usize>,
    started: Instant,
}

#[derive(PartialEq)]
pub enum Cure {
    Compiles,
    OtherErrorsAreLeft,
}

/// An error of one stage can hide those of the later ones.
#[derive(PartialEq, PartialOrd)]
enum Stage {
    Syntax,
    Names,
    Types,
    Late,
    Warnings,
}

impl<'a> Trials<'a> {
    pub fn new(files: &'a Files<'a>, said: &'a [Diagnostic], check: Check<'a>) -> Trials<'a> {
        Trials {
            files,
            said,
            check,
            tries: Cell::new(0),
            started: Instant::now(),
        }
    }

    /// `None` unless the fix takes away what the compiler said at this mark, and breaks nothing.
    pub fn cure(&self, mistake: &Diagnostic, mark: &Mark, fix: &Fix) -> Option<Cure> {
        if self.tries.get() >= MOST_TRIES || self.started.elapsed() > MOST_TIME {
            return None;
        }
        self.tries.set(self.tries.get() + 1);
        let said_now = (self.check)(&fix.copy_of(self.files))?;
        if !said_now
            .iter()
            .all(|other| self.is_another_matter(other, mistake, mark, fix))
        {
            return None;
        }
        if said_now.iter().any(|other| other.is_error) {
            return Some(Cure::OtherErrorsAreLeft);
        }
        Some(Cure::Compiles)
    }

    /// A file may have several mistakes, and a fix need mend only the first.
    fn is_another_matter(
        &self,
        other: &Diagnostic,
        mistake: &Diagnostic,
        mark: &Mark,
        fix: &Fix,
    ) -> bool {
        if mistake.is_error && !other.is_error {
            return true;
        }
        let Some((file, place)) = self.old_place(other, fix) else {
            return false;
        };
        let is_in_file = |mark: &Mark| self.files.number_of(&mark.file) == Some(file);
        let starts_at = |mark: &Mark| is_in_file(mark) && mark.place.start == place.start;
        let same_code = other.code() == mistake.code();
        if same_code && starts_at(mark) {
            return false;
        }
        let mut alike = self.said.iter().filter(|old| old.code() == other.code());
        if !other.is_error {
            return true;
        }
        if alike.any(|old| old.marks.first().is_some_and(starts_at)) {
            // An old error round the same code shows that the fix went the wrong way.
            let is_round_ours = place.start <= mark.place.start && mark.place.end <= place.end;
            return !(is_in_file(mark) && is_round_ours) || stage_of(mistake) == Stage::Syntax;
        }
        // One error may be about several arguments, of which the fix has mended the first.
        let is_about_several = !std::ptr::eq(mark, &mistake.marks[0]);
        if same_code && is_about_several && mistake.marks.iter().any(starts_at) {
            return true;
        }

        let mut touched = Vec::new();
        if is_in_file(mark) {
            touched.push(mark.place.clone());
        }
        if fix.file == file {
            touched.extend(fix.edits().iter().map(|edit| edit.place.clone()));
        }
        if fix.is_guess && fix.file == file {
            let changed = fix.lines(self.files, None);
            if changed
                .iter()
                .any(|line| line.number == other.marks[0].line)
            {
                return false;
            }
        }
        match (stage_of(mistake), stage_of(other)) {
            (Stage::Syntax, Stage::Syntax) => touched.iter().all(|ours| ours.end < place.start),
            (Stage::Syntax, _) => true,
            (first, second) => {
                let code = self.files.code(file);
                let statement = |place| code.statement_round(code.positions_of(place).start);
                let is_in_ours = touched
                    .iter()
                    .any(|ours| statement(ours) == statement(&place));
                // The same mistake may be made twice in one statement, as in `grid[y][x]`.
                let is_repeat = same_code && touched.iter().all(|ours| ours.end < place.start);
                if is_in_ours {
                    is_repeat
                } else {
                    second > first
                }
            }
        }
    }

    /// The file and the place that a message about the copy would have in the learner's own files.
    fn old_place(&self, said: &Diagnostic, fix: &Fix) -> Option<(usize, Range<usize>)> {
        let mark = said.marks.first()?;
        let file = self.files.number_of(&mark.file)?;
        if file != fix.file {
            return Some((file, mark.place.clone()));
        }
        let old = |byte| fix.old_byte(self.files, byte);
        Some((file, old(mark.place.start)..old(mark.place.end)))
    }
}

fn stage_of(said: &Diagnostic) -> Stage {
    match said.code() {
        _ if !said.is_error => Stage::Warnings,
        // The last three are for quotation marks and comments that are not closed.
        "syntax" | "E0758" | "E0762" | "E0765" => Stage::Syntax,
        code if NAME_ERRORS.contains(&code) => Stage::Names,
        code if LATE_ERRORS.contains(&code) => Stage::Late,
        _ => Stage::Types,
    }
}
