//! Adds a hand-in to a work folder, and loses nothing that was there.

use super::hand_in::HandIn;
use super::progress::Progress;
use super::sources::program_of;
use super::work::Work;
use crate::base::files;
use anyhow::{Result, bail};
use arcade::internal::message;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Imported {
    /// How many files were not there before.
    pub new: usize,
    /// How many were there already, with the same contents.
    pub same: usize,
    /// Each file that was replaced, and its backup.
    pub replaced: Vec<(PathBuf, PathBuf)>,
}

/// Finds any reason to refuse the hand-in, before anything is written. Gives its progress.
pub fn check(work: &Work, hand_in: &HandIn) -> Result<Option<Progress>> {
    for name in hand_in.files.keys() {
        check_destination(&work.folder, name)?;
    }
    match &hand_in.progress {
        Some(text) => Ok(Some(Progress::parse(text)?)),
        None => Ok(None),
    }
}

pub fn import(work: &Work, hand_in: &HandIn) -> Result<Imported> {
    if let Some(theirs) = check(work, hand_in)? {
        Progress::update(work, |ours| ours.merge(&theirs))?;
    }
    let _lock = work.lock()?;
    let mut imported = Imported::default();
    for (name, bytes) in &hand_in.files {
        if let Some(other) = same_program_in_other_form(work, hand_in, name) {
            imported
                .replaced
                .extend(work.move_files_to_backups(&other)?);
        }
        let file = work.folder.join(name);
        if !file.exists() {
            imported.new += 1;
        } else if files::has_contents(&file, bytes) {
            imported.same += 1;
        } else {
            imported.replaced.push((file.clone(), work.back_up(&file)?));
        }
        files::write(&file, bytes)?;
    }
    Ok(imported)
}

/// Cargo refuses a whole package in which a program is both a file and a folder. So if `name` is a
/// program that the work folder has in the other form, this gives the path that must go.
fn same_program_in_other_form(work: &Work, hand_in: &HandIn, name: &str) -> Option<String> {
    let program = program_of(name)?;
    let is_only_in_work =
        |main: &str| work.folder.join(main).exists() && !hand_in.files.contains_key(main);
    if name.ends_with("/main.rs") {
        let file = format!("src/bin/{program}.rs");
        if is_only_in_work(&file) {
            return Some(file);
        }
    } else if is_only_in_work(&format!("src/bin/{program}/main.rs")) {
        return Some(format!("src/bin/{program}"));
    }
    None
}

/// Can a file go where it belongs, and stay in the work folder? A link could lead out of it.
fn check_destination(folder: &Path, name: &str) -> Result<()> {
    let file = Path::new(name);
    for part in file.ancestors() {
        if part.as_os_str().is_empty() {
            break;
        }
        let path = folder.join(part);
        let should_be_folder = part != file;
        let is_wrong_kind = path.exists() && path.is_dir() != should_be_folder;
        if path.is_symlink() || is_wrong_kind {
            bail!(message!(
                "{path} is in the way of {name}. Move it, and try again.",
                path = files::shown(&path),
                name = files::escaped(name)
            ));
        }
    }
    Ok(())
}
