//! The folder with a learner's own files.

use crate::{course, files};
use anyhow::{Context, Result};
use std::fs::File;
use std::path::{self, Path, PathBuf};

/// Making one of these touches nothing on disk.
pub struct Work {
    /// An absolute path.
    pub folder: PathBuf,
}

impl Work {
    pub fn at(folder: &Path) -> Result<Work> {
        Ok(Work {
            folder: path::absolute(folder)?,
        })
    }

    /// The file of an exercise, or of a game of the learner's own. It may not exist.
    pub fn source(&self, name: &str) -> PathBuf {
        course::main_file(&self.folder, name)
    }

    /// The names of the exercises and games that are here.
    pub fn programs(&self) -> Vec<String> {
        course::programs_in(&self.folder)
    }

    pub fn assets(&self) -> PathBuf {
        self.folder.join("assets")
    }

    pub fn progress_file(&self) -> PathBuf {
        self.folder.join("progress.txt")
    }

    /// Hold this while changing the folder, so that two commands at once lose nothing. Taking it
    /// twice waits for ever.
    pub fn lock(&self) -> Result<File> {
        files::lock(&self.folder.join(".lock"))
    }

    /// Copies a file to `backups/NAME.N.ENDING`, never over an earlier copy. Hold the lock.
    pub fn back_up(&self, file: &Path) -> Result<PathBuf> {
        let contents = std::fs::read(file)
            .with_context(|| format!("could not read {}", files::shown(file)))?;
        let ending = file.extension().unwrap_or_default().to_string_lossy();
        let mut number = 1;
        loop {
            let name = format!("{}.{number}.{ending}", files::stem(file));
            let copy = self.folder.join("backups").join(name);
            if !copy.exists() {
                return files::write(&copy, contents).map(|()| copy);
            }
            number += 1;
        }
    }
}
