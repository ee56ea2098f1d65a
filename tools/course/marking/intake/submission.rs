//! One thing that somebody handed in.

use super::origin::Origin;
use crate::base::file_set::fingerprint;
use crate::model::hand_in::Label;
use std::path::PathBuf;

const LETTERS_OF_A_CODE: usize = 8;

/// A hand-in, a work folder or one loose program; or a file that should have been one of those.
#[derive(Clone)]
pub struct Submission {
    pub origin: Origin,
    pub label: Label,
    /// For telling which is the newest. It sorts as text.
    pub date: String,
    /// That of its own ZIP or file, which a download or a copy may have set.
    pub file_date: String,
    /// Is it one program, with no work folder around it?
    pub is_loose: bool,
    /// A copy of its files, laid out as a work folder; or why it cannot be marked.
    pub work: Result<PathBuf, String>,
    /// It is the same for two pieces that have the same files.
    pub contents: String,
    /// The text of its progress file.
    pub progress: String,
    /// Sentences for the teacher about its files.
    pub notes: Vec<String>,
}

impl Submission {
    /// What the teacher calls it in `--give`. Next week's file of the same name has another.
    pub fn code(&self) -> String {
        let mut code = fingerprint((&self.origin.source, &self.contents));
        code.truncate(LETTERS_OF_A_CODE);
        code
    }

    /// Were both packed from one work folder, by `hand-in`?
    pub fn is_from_work_folder_of(&self, other: &Submission) -> bool {
        self.label.folder.is_some() && self.label.folder == other.label.folder
    }

    /// One that cannot be marked.
    pub fn refused(origin: Origin, date: String, problem: String) -> Submission {
        Submission {
            origin,
            label: Label::default(),
            file_date: date.clone(),
            date,
            is_loose: false,
            work: Err(problem),
            contents: String::new(),
            progress: String::new(),
            notes: Vec::new(),
        }
    }
}
