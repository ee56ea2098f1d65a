//! Folders that last as long as the command that made them, even if it is killed.

use crate::base::files;
use anyhow::{Result, bail};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// More than a compiler needs for one game.
const ROOM: u64 = 32_000_000;

/// A game that takes the place of `course` holds no lock, and needs its file while it starts.
const GRACE: Duration = Duration::from_secs(60);

pub struct Scratch {
    pub path: PathBuf,
    in_use: Option<File>,
}

impl Scratch {
    /// Also removes the folders in `parent` that no command is using.
    pub(super) fn new(parent: &Path) -> Result<Scratch> {
        let _one_at_a_time = files::lock(&parent.with_extension("lock"))?;
        let is_old = |folder: &PathBuf| {
            files::date(folder).is_some_and(|date| date.elapsed().is_ok_and(|age| age > GRACE))
        };
        for old in files::entries(parent).into_iter().filter(is_old) {
            if File::create(old.join(".lock")).is_ok_and(|lock| lock.try_lock().is_ok()) {
                let _ = fs::remove_dir_all(old);
            }
        }
        let path = parent.join(files::unique_name());
        let in_use = Some(files::lock(&path.join(".lock"))?);
        Ok(Scratch { path, in_use })
    }

    /// Tools report a full disk in many ways, so after a failure the disk itself is asked.
    pub fn ensure_room(&self) -> Result<()> {
        let probe = self.path.join(".room");
        let written = File::create(&probe)
            .and_then(|mut file| io::copy(&mut io::repeat(1).take(ROOM), &mut file));
        let _ = fs::remove_file(probe);
        if written.is_err_and(|error| {
            matches!(
                error.kind(),
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded
            )
        }) {
            let folder = self.path.with_file_name("");
            bail!(
                "the disk that holds {} is full. Free some space on it, and try again.",
                folder.display()
            );
        }
        Ok(())
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        self.in_use = None;
        let _ = fs::remove_dir_all(&self.path);
    }
}
