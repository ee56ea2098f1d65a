//! Keeps a class's names, work and keys out of any git repository that its folder lies in.

use super::folder::ClassFolder;
use crate::base::{file_set, files};
use anyhow::Result;
use std::path::Path;

const IGNORE_FILE: &str = ".gitignore";
const IGNORE_ALL: &str = "# Made by `course serve`: names, work and keys do not belong in git\n*\n";

pub fn ignore_class(class: &ClassFolder) -> Result<()> {
    if holds_only_the_class(class) {
        ignore_all_in(&class.path)?;
    }
    if files::has_contents(&class.path.join(IGNORE_FILE), IGNORE_ALL.as_bytes()) {
        return Ok(());
    }
    // The folder has other uses too, so only these parts of it are hidden.
    ignore_all_in(&class.private_folder())?;
    ignore_all_in(&class.pupils_folder())?;
    ignore_all_in(&class.removed_folder())
}

fn holds_only_the_class(class: &ClassFolder) -> bool {
    let parts = [
        class.pupils_folder(),
        class.removed_folder(),
        class.exercises_folder(),
    ];
    let children = file_set::children(&class.path);
    !class.path.join(".git").exists() && children.iter().all(|(_, path)| parts.contains(path))
}

/// A file of the teacher's own is left as it is.
fn ignore_all_in(folder: &Path) -> Result<()> {
    let file = folder.join(IGNORE_FILE);
    if files::is_taken(&file) {
        return Ok(());
    }
    files::write(&file, IGNORE_ALL)
}
