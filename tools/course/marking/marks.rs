//! What marking finds out.

use super::class_list::Listed;
use crate::base::bundle::Bundle;
use crate::model::progress::{Progress, Record};
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mark {
    Passed,
    /// It passes, is long, and differs from the shipped solution in white space at most.
    Identical,
    NotYet,
    DoesNotBuild,
    #[default]
    NotStarted,
    /// The machine failed, so nothing is known.
    Unmarked,
}

impl Mark {
    pub const ALL: [Mark; 5] = [
        Mark::Passed,
        Mark::Identical,
        Mark::NotYet,
        Mark::DoesNotBuild,
        Mark::NotStarted,
    ];

    /// Teachers' spreadsheets rely on these words.
    pub fn words(self) -> &'static str {
        match self {
            Mark::Passed => "passed",
            Mark::Identical => "passed (identical to solution)",
            Mark::NotYet => "not yet",
            Mark::DoesNotBuild => "does not build",
            Mark::NotStarted => "not started",
            Mark::Unmarked => "",
        }
    }

    pub fn is_pass(self) -> bool {
        matches!(self, Mark::Passed | Mark::Identical)
    }

    pub fn is_failure(self) -> bool {
        matches!(self, Mark::NotYet | Mark::DoesNotBuild)
    }
}

/// How one program fared: an exercise, or a game of the pupil's own.
#[derive(Clone, Debug, Default)]
pub struct Answer {
    pub name: String,
    pub mark: Mark,
    pub feedback: String,
    /// The same for all who made the same mistake.
    pub cause: String,
    /// A PNG of the failing frame, or of a game that ran.
    pub picture: Option<Vec<u8>>,
    /// The sources that were marked.
    pub sources: Bundle,
    /// The mark is for the version that passed, and their file has changed since.
    pub is_earlier: bool,
    /// The tries and hints that the pupil's own progress file tells of.
    pub record: Record,
}

impl Answer {
    pub fn was_hard_won(&self) -> bool {
        self.mark.is_pass()
            && (self.record.tries >= 3 || self.record.hints > 0 || self.record.saw_solution)
    }
}

/// One row of the marks.
#[derive(Default)]
pub struct Pupil {
    pub name: String,
    pub listed: Option<Listed>,
    /// The ZIP or folder, from the folder that is being marked.
    pub source: String,
    /// When the ZIP was made, if it says.
    pub made: String,
    /// A copy of their files, unless there is a `problem` with them.
    pub work: Option<PathBuf>,
    /// It only adds colour to the report, and never earns a mark.
    pub progress: Progress,
    /// Why the work, or a part of it, could not be marked.
    pub problem: Option<String>,
    /// What the teacher should know. These may name other pupils.
    pub notes: Vec<String>,
    /// One for each exercise that was set, in order; or none.
    pub answers: Vec<Answer>,
    pub games: Vec<Answer>,
}

impl Pupil {
    pub fn count(&self, is_counted: impl Fn(Mark) -> bool) -> usize {
        self.answers
            .iter()
            .filter(|answer| is_counted(answer.mark))
            .count()
    }

    pub fn is_partly_unmarked(&self) -> bool {
        self.count(|mark| mark == Mark::Unmarked) > 0
    }
}
