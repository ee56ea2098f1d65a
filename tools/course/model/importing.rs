//! Adds a hand-in to a work folder, and loses nothing that was there.

use super::hand_in::HandIn;
use super::progress::Progress;
use super::sources::program_of;
use super::work::Work;
use crate::base::files;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Imported {
    pub new: usize,
    pub same: usize,
    /// Each file that had to give way, and its backup.
    pub replaced: Vec<(PathBuf, PathBuf)>,
}

/// The reasons to refuse it are all found before anything is written.
pub fn check(work: &Work, hand_in: &HandIn) -> Result<Option<Progress>> {
    hand_in
        .files
        .keys()
        .try_for_each(|name| check_way(&work.folder, name))?;
    let progress = hand_in.progress.as_deref().map(Progress::parse);
    progress.transpose().context("its progress.txt")
}

pub fn import(work: &Work, hand_in: &HandIn) -> Result<Imported> {
    if let Some(theirs) = check(work, hand_in)? {
        Progress::update(work, |ours| ours.merge(&theirs))?;
    }
    let (_lock, mut done) = (work.lock()?, Imported::default());
    for (name, bytes) in &hand_in.files {
        // Cargo refuses a whole package in which a program is both a file and a folder.
        if let Some(program) = program_of(name) {
            let (rival, main) = match name.ends_with("/main.rs") {
                true => (
                    format!("src/bin/{program}.rs"),
                    format!("src/bin/{program}.rs"),
                ),
                false => (
                    format!("src/bin/{program}"),
                    format!("src/bin/{program}/main.rs"),
                ),
            };
            if work.folder.join(&main).exists() && !hand_in.files.contains_key(&main) {
                done.replaced.extend(work.set_aside(&rival)?);
            }
        }
        let file = work.folder.join(name);
        if !file.exists() {
            done.new += 1;
        } else if fs::read(&file).ok().as_ref() == Some(bytes) {
            done.same += 1;
        } else {
            done.replaced.push((file.clone(), work.back_up(&file)?));
        }
        files::write(&file, bytes)?;
    }
    Ok(done)
}

/// Finds out beforehand whether a file can go where it belongs, and stay in the work folder.
fn check_way(folder: &Path, name: &str) -> Result<()> {
    for step in Path::new(name)
        .ancestors()
        .filter(|step| !step.as_os_str().is_empty())
    {
        let (path, should_be_folder) = (folder.join(step), step != Path::new(name));
        ensure!(
            !path.is_symlink() && (!path.exists() || path.is_dir() == should_be_folder),
            "{} is in the way of {name:?}. Move it, and try again.",
            files::shown(&path)
        );
    }
    Ok(())
}
