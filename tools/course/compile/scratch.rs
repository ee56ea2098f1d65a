//! Folders that last as long as the command that made them, even if it is killed.

use crate::base::files;
use crate::model::course::Course;
use anyhow::{Result, bail};
use arcade::internal::message;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// More than a compiler needs for one game.
const MEGABYTES_NEEDED: usize = 32;

/// A game that takes the place of `course` holds no lock, and needs its file while it starts.
const SHORTEST_LIFE: Duration = Duration::from_secs(60);

pub struct Scratch {
    pub path: PathBuf,
    /// A lock, which tells other commands to leave the folder alone.
    in_use: Option<File>,
}

impl Scratch {
    /// Also removes the folders that no command is using.
    pub fn new(course: &Course) -> Result<Scratch> {
        let parent = course.cache_path("running");
        let _one_at_a_time = files::lock(&parent.with_extension("lock"))?;
        for folder in files::entries(&parent) {
            if is_abandoned(&folder) {
                let _ = fs::remove_dir_all(folder);
            }
        }
        let path = parent.join(files::unique_name());
        let in_use = Some(files::lock(&path.join(".lock"))?);
        Ok(Scratch { path, in_use })
    }

    /// Tools report a full disk in many ways, so after a failure the disk itself is asked.
    pub fn ensure_room(&self) -> Result<()> {
        let probe = self.path.join(".room");
        let written = write_filler(&probe);
        let _ = fs::remove_file(probe);
        if let Err(error) = written
            && let ErrorKind::StorageFull | ErrorKind::QuotaExceeded = error.kind()
        {
            let folder = self.path.with_file_name("");
            bail!(message!(
                "the disk that holds {folder} is full. Free some space on it, and try again.",
                folder = folder.display()
            ));
        }
        Ok(())
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // Windows cannot remove a file that is still open.
        self.in_use = None;
        let _ = fs::remove_dir_all(&self.path);
    }
}

fn is_abandoned(folder: &Path) -> bool {
    let age = files::date(folder).and_then(|date| date.elapsed().ok());
    age.is_some_and(|age| age > SHORTEST_LIFE)
        && File::create(folder.join(".lock")).is_ok_and(|lock| lock.try_lock().is_ok())
}

fn write_filler(path: &Path) -> io::Result<()> {
    let megabyte = vec![1; 1_000_000];
    let mut file = File::create(path)?;
    for _ in 0..MEGABYTES_NEEDED {
        file.write_all(&megabyte)?;
    }
    Ok(())
}
