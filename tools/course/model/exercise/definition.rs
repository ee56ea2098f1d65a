//! What an exercise's file says.

use super::check::{self, Round};
use super::edit::Edit;
use super::errors;
use crate::base::files;
use crate::model::course::ADDED_LESSON;
use crate::model::lesson_number::LessonNumber;
use anyhow::{Error, Result};
use std::path::PathBuf;

#[derive(Clone, Debug, Default)]
pub struct Exercise {
    pub id: String,
    pub lesson: LessonNumber,
    pub title: String,
    pub task: String,
    pub hints: Vec<String>,
    pub explanation: String,
    /// The values that the check reads.
    pub watches: Vec<String>,
    /// The line of its file that lists them.
    pub watches_line: usize,
    pub(super) file: PathBuf,
    /// All that stands in that file.
    pub(super) text: String,
    pub(super) base: Base,
    /// From the base to the solution.
    pub(super) solution: Vec<Edit>,
    /// From the solution to the starter.
    pub(super) starter: Vec<Edit>,
    /// From the solution to each wrong answer.
    pub(super) wrong: Vec<Vec<Edit>>,
    /// From the solution to each other right answer.
    pub(super) second: Vec<Vec<Edit>>,
    pub(super) check: Option<CheckText>,
}

/// The source that an exercise's edits start from. `line` is where the file names it.
#[derive(Clone, Debug, Default)]
pub enum Base {
    #[default]
    Blank,
    Stage {
        name: String,
        line: usize,
    },
    /// The starter of a later step, so that steps stack.
    Before {
        id: String,
        line: usize,
    },
    /// What stands under `== base`.
    Source {
        text: String,
        line: usize,
    },
}

/// What stands under `== check`. It is parsed only when it is needed.
#[derive(Clone, Debug)]
pub struct CheckText {
    pub heading_line: usize,
    pub text: String,
}

impl Exercise {
    /// Its file, for a message.
    pub fn shown_file(&self) -> String {
        files::shown(&self.file)
    }

    /// Such as `1-bounce_draw.txt`.
    #[cfg(feature = "teacher")]
    pub fn file_name(&self) -> String {
        format!("{}.txt", files::stem(&self.file))
    }

    /// Puts the name of its file in front of an error that is about that file.
    pub fn in_file(&self, error: Error) -> Error {
        errors::in_file(&self.file, error)
    }

    /// Is it a teacher's own? Then it has no bot, whatever its id.
    pub fn is_added(&self) -> bool {
        self.lesson == ADDED_LESSON
    }

    /// The games of its `== check`. There are none if a bot judges it alone.
    pub fn check(&self) -> Result<Vec<Round>> {
        let Some(CheckText { heading_line, text }) = &self.check else {
            return Ok(Vec::new());
        };
        check::parse(*heading_line, text).map_err(|error| self.in_file(error))
    }
}
