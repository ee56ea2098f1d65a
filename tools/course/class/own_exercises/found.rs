//! The files that are in a class's folder `exercises`, whatever they hold.

use crate::base::file_set;
use crate::class::folder::ClassFolder;
use crate::model::course::AddedFile;
use crate::model::exercise;
use arcade::internal::explain;
use std::path::{Path, PathBuf};

#[derive(PartialEq)]
pub struct FoundFile {
    pub name: String,
    /// `None` if its name makes none.
    pub id: Option<String>,
    /// Or why it cannot be read.
    pub text: Result<String, String>,
}

/// In order of name, which is the order in which pupils get them.
pub fn read_all(folder: &ClassFolder) -> Vec<FoundFile> {
    let mut found = Vec::new();
    for (name, path) in file_set::children(&folder.exercises_folder()) {
        if !name.to_lowercase().ends_with(".txt") || path.is_dir() {
            continue;
        }
        let id = exercise::id_of(&path).ok();
        let text = match AddedFile::read(path) {
            Ok(file) => Ok(file.text),
            Err(error) => Err(explain(&error)),
        };
        found.push(FoundFile { name, id, text });
    }
    found
}

/// What a message calls the file with this name. A whole path would only be in the way.
pub fn shown_path(name: &str) -> PathBuf {
    Path::new("exercises").join(name)
}
