//! What marking finds out.

use super::class_list::Listed;
use crate::base::file_set::FileSet;
use crate::class::comments::Comment;
use crate::model::progress::{Progress, Record};
use arcade::internal::{Message, explain, label};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::PathBuf;

/// A pass after this many failed checks was no easy one.
const MANY_TRIES: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Mark {
    Passed,
    /// It passes, and is a copy of a program that comes with the course.
    Identical,
    /// A game of the pupil's own has no check to pass.
    Runs,
    NotYet,
    DoesNotBuild,
    #[default]
    NotStarted,
    /// The machine failed, or may not run it, so nothing is known.
    Unmarked,
}

impl Mark {
    /// All that an answer to an exercise can earn.
    pub const ALL: [Mark; 5] = [
        Mark::Passed,
        Mark::Identical,
        Mark::NotYet,
        Mark::DoesNotBuild,
        Mark::NotStarted,
    ];

    /// Its cell in the marks. Teachers' spreadsheets rely on these words.
    pub fn cell(self) -> &'static str {
        match self {
            Mark::Passed => "passed",
            Mark::Identical => "passed (identical to solution)",
            Mark::Runs => "runs",
            Mark::NotYet => "not yet",
            Mark::DoesNotBuild => "does not build",
            Mark::NotStarted => "not started",
            Mark::Unmarked => "",
        }
    }

    /// What a page calls it.
    pub fn label(self) -> Message {
        match self {
            Mark::Passed => label!("passed"),
            Mark::Identical => label!("passed (identical to solution)"),
            Mark::Runs => label!("runs"),
            Mark::NotYet => label!("not yet"),
            Mark::DoesNotBuild => label!("does not build"),
            Mark::NotStarted => label!("not started"),
            Mark::Unmarked => label!("not marked"),
        }
    }

    pub fn is_pass(self) -> bool {
        matches!(self, Mark::Passed | Mark::Identical)
    }

    pub fn is_failure(self) -> bool {
        matches!(self, Mark::NotYet | Mark::DoesNotBuild)
    }
}

/// The result for one program: an exercise, or a game of the pupil's own.
#[derive(Clone, Debug, Default)]
pub struct Answer {
    pub name: String,
    pub mark: Mark,
    /// What an identical answer is a copy of.
    pub copy_of: Option<String>,
    pub feedback: String,
    /// The same for all who made the same mistake.
    pub cause: String,
    /// It fails because it is confined.
    pub may_pass_at_home: bool,
    /// A PNG of the failing frame, or of a game that ran.
    pub picture: Option<Vec<u8>>,
    /// The sources that were marked.
    pub sources: FileSet,
    /// The mark is for the version that passed, and their file has changed since.
    pub is_earlier: bool,
    /// The tries and hints that the pupil's own progress file tells of.
    pub record: Record,
}

impl Answer {
    pub fn passed_with_help(&self) -> bool {
        let record = self.record;
        let had_help = record.tries >= MANY_TRIES || record.hints > 0 || record.saw_solution;
        self.mark.is_pass() && had_help
    }
}

/// What the teacher filled in for one pupil, in an earlier table of the marks.
#[derive(Clone, Default)]
pub struct FilledIn {
    pub comment: String,
    /// As they were written, by the rows of the rubric.
    pub points: BTreeMap<String, String>,
}

/// One row of the marks.
#[derive(Clone, Default)]
pub struct Pupil {
    pub name: String,
    pub listed: Option<Listed>,
    /// No work is surely theirs, but some may be.
    pub is_in_doubt: bool,
    pub filled_in: FilledIn,
    /// The ZIP or folder, from the folder that is being marked. Empty if they handed in nothing.
    pub source: String,
    /// When the ZIP was made, if it says.
    pub made: String,
    /// A copy of their files, unless there is a `problem` with them.
    pub work: Option<PathBuf>,
    /// The report tells of their tries and hints from it. It never earns a mark.
    pub progress: Progress,
    /// Why the work, or a part of it, could not be marked.
    pub problem: Option<String>,
    /// What the teacher should know. These may name other pupils.
    pub notes: Vec<String>,
    /// One for each exercise that was set, in order; or none.
    pub answers: Vec<Answer>,
    pub games: Vec<Answer>,
    /// The work is a folder of a served class.
    pub is_served: bool,
    /// It has a seat there, so the board counts its passes too.
    pub is_on_board: bool,
    /// Those that the teacher wrote on the board.
    pub comments: Vec<Comment>,
}

impl Pupil {
    pub fn has_handed_in(&self) -> bool {
        !self.source.is_empty()
    }

    pub fn is_served_with_notes(&self) -> bool {
        self.is_served && !self.notes.is_empty()
    }

    /// The teacher's, from a table of the marks or else from the class list.
    pub fn comment(&self) -> &str {
        match &self.listed {
            Some(listed) if self.filled_in.comment.is_empty() => &listed.comment,
            _ => &self.filled_in.comment,
        }
    }

    /// What the teacher wrote for one row of the rubric. It may be empty, or no number.
    pub fn points(&self, rubric_row: &str) -> &str {
        match (self.filled_in.points.get(rubric_row), &self.listed) {
            (Some(points), _) => points,
            (None, Some(listed)) => listed.cell(rubric_row),
            (None, None) => "",
        }
    }

    /// Why nothing of what they handed in could be marked.
    pub fn refusal(&self) -> Option<&str> {
        if self.has_handed_in() && self.work.is_none() {
            self.problem.as_deref()
        } else {
            None
        }
    }

    /// How many exercises they passed.
    pub fn passes(&self) -> usize {
        self.count(Mark::Passed) + self.count(Mark::Identical)
    }

    /// How many exercises have this mark.
    pub fn count(&self, mark: Mark) -> usize {
        self.answers
            .iter()
            .filter(|answer| answer.mark == mark)
            .count()
    }

    pub fn is_partly_unmarked(&self) -> bool {
        // The board may count passes in a folder that could not be read here.
        self.count(Mark::Unmarked) > 0 || (self.is_served && self.work.is_none())
    }
}

/// An error with its reasons, on one line, so that it fits a cell of the marks.
pub fn problem_from(error: &anyhow::Error) -> String {
    let explanation = explain(error);
    let lines: Vec<&str> = explanation.lines().map(str::trim).collect();
    lines.join(" ").replace(char::is_control, " ")
}
