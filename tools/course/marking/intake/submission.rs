//! One thing that somebody handed in.

use super::origin::Origin;
use crate::model::hand_in::Label;
use std::path::PathBuf;

/// A hand-in, a work folder or one loose program; or a file that should have been one of those.
pub struct Submission {
    pub origin: Origin,
    pub label: Label,
    /// For telling which is the newest. It sorts as text.
    pub date: String,
    /// Is it one program, with no work folder around it?
    pub is_loose: bool,
    /// A copy of its files, laid out as a work folder; or why it cannot be marked.
    pub work: Result<PathBuf, String>,
    /// The text of its progress file.
    pub progress: String,
    /// Sentences for the teacher about its files.
    pub notes: Vec<String>,
}

impl Submission {
    /// One that cannot be marked.
    pub(super) fn refused(origin: Origin, date: String, problem: String) -> Submission {
        Submission {
            origin,
            label: Label::default(),
            date,
            is_loose: false,
            work: Err(problem),
            progress: String::new(),
            notes: Vec::new(),
        }
    }
}
