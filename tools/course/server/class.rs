//! The class's folder.

use super::roll::Roll;
use crate::base::locking::locked;
use crate::base::{file_set, files};
use crate::model::course::Course;
use crate::model::exercise;
use crate::model::work::Work;
use anyhow::{Context, Result, bail};
use arcade::internal::message;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{self, Path, PathBuf};
use std::sync::{Arc, Mutex};

/// The folder that has the keys.
const PRIVATE: &str = ".class";

pub struct Class {
    pub folder: PathBuf,
    roll: Mutex<Arc<Roll>>,
    /// While it is open, no other server can use the folder.
    _lock: File,
}

impl Class {
    /// Makes a new class if the folder has none.
    pub fn open(folder: &Path) -> Result<Class> {
        let shown = files::shown(folder);
        let folder = path::absolute(folder)?;
        let lock = create_lock_file(&folder.join(PRIVATE)).context(message!(
            "a class could not be kept in {folder}.",
            folder = shown
        ))?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!(message!(
                "{folder} is being served already. Use that server, or stop it first.",
                folder = shown
            ));
        }
        let roll = read_or_create_roll(&roll_file(&folder))?;
        Ok(Class {
            folder,
            roll: Mutex::new(Arc::new(roll)),
            _lock: lock,
        })
    }

    pub fn roll(&self) -> Arc<Roll> {
        locked(&self.roll).clone()
    }

    /// A change counts only once it is on the disk.
    pub fn change_roll<T>(&self, change: impl FnOnce(&mut Roll) -> Result<T>) -> Result<T> {
        let mut roll = locked(&self.roll);
        let mut changed = Roll::clone(&roll);
        let result = change(&mut changed)?;
        files::write(&roll_file(&self.folder), changed.to_text()?)?;
        *roll = Arc::new(changed);
        Ok(result)
    }

    pub fn pupils_folder(&self) -> PathBuf {
        self.folder.join("pupils")
    }

    pub fn work(&self, id: &str) -> Work {
        Work {
            folder: self.pupils_folder().join(id),
            shown: "work".into(),
        }
    }

    /// Moves a pupil's folder to `removed`, so that it is neither marked nor lost.
    pub fn remove_work(&self, id: &str) -> Result<()> {
        let work = self.work(id);
        if !work.folder.exists() {
            return Ok(());
        }
        let removed = self.folder.join("removed");
        fs::create_dir_all(&removed)?;
        let mut number = 1;
        loop {
            let place = removed.join(format!("{id}.{number}"));
            if !place.exists() {
                return Ok(fs::rename(&work.folder, place)?);
            }
            number += 1;
        }
    }

    pub fn exercises_folder(&self) -> PathBuf {
        self.folder.join("exercises")
    }

    /// The course, and the exercises that the teacher has added to this class.
    pub fn with_own_exercises(&self, course: &Course) -> Result<Course> {
        let mut own = Vec::new();
        for (name, file) in file_set::children(&self.exercises_folder()) {
            if name.ends_with(".txt") {
                own.push(file);
            }
        }
        exercise::with_added(course, own)
    }
}

fn create_lock_file(private: &Path) -> io::Result<File> {
    fs::create_dir_all(private)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        // A USB stick may have no permissions to set.
        let _ = fs::set_permissions(private, fs::Permissions::from_mode(0o700));
    }
    File::create(private.join("lock"))
}

fn roll_file(folder: &Path) -> PathBuf {
    folder.join(PRIVATE).join("roll.json")
}

fn read_or_create_roll(file: &Path) -> Result<Roll> {
    if !file.exists() {
        files::write(file, Roll::for_new_class()?.to_text()?)?;
    }
    Roll::parse(&files::read_text(file)?).context(message!(
        "the server could not read {file}. Put back a copy of it, or move it away.",
        file = files::shown(file)
    ))
}
