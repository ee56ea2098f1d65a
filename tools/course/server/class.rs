//! The class that is being served: its folder, and its roll as it is now.

use super::coming_back::ComingBack;
use crate::base::files;
use crate::base::locking::locked;
use crate::class::notices::{self, Notice};
use crate::class::roll::{Roll, SAFE_CODE_LENGTH, SAFE_KEY_LENGTH};
use crate::class::{ClassFolder, git, roll_file, secrets};
use anyhow::{Context, Result, bail};
use arcade::internal::message;
use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{self, Path};
use std::sync::{Arc, Mutex, RwLock};

pub struct Class {
    pub folder: ClassFolder,
    pub coming_back: ComingBack,
    /// Hold this to move a pupil's folder, so that only one moves at a time.
    pub moving: Mutex<()>,
    roll: Mutex<Arc<Roll>>,
    notices: Mutex<Vec<Notice>>,
    /// By the pupil's ID.
    folder_locks: Mutex<HashMap<String, Arc<RwLock<()>>>>,
    /// While it is open, no other server can use the folder.
    _lock: File,
}

impl Class {
    /// Makes a new class if the folder has none.
    pub fn open(folder: &Path) -> Result<Class> {
        let shown = files::shown(folder);
        let folder = ClassFolder {
            path: path::absolute(folder)?,
        };
        let lock = create_lock_file(&folder.private_folder()).context(message!(
            "a class could not be kept in {folder}.",
            folder = shown
        ))?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!(message!(
                "{folder} is being served already. Use that server, or stop it first.",
                folder = shown
            ));
        }
        git::ignore_class(&folder)?;
        let (roll, repairs) = roll_file::restore(&folder)?;
        // Before the roll, so that no kill can leave a repair untold.
        let mut notices = notices::keep(&folder, repairs)?;
        roll_file::save(&folder, &roll)?;
        notices.extend(warnings(&folder, &roll));
        Ok(Class {
            folder,
            coming_back: ComingBack::default(),
            moving: Mutex::default(),
            roll: Mutex::new(Arc::new(roll)),
            notices: Mutex::new(notices),
            folder_locks: Mutex::default(),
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
        roll_file::save(&self.folder, &changed)?;
        *roll = Arc::new(changed);
        Ok(result)
    }

    /// Each of a pupil's calls holds it for reading. Whoever moves their folder holds it for writing.
    pub fn folder_lock(&self, id: &str) -> Arc<RwLock<()>> {
        let mut locks = locked(&self.folder_locks);
        locks.entry(id.to_owned()).or_default().clone()
    }

    pub fn notices(&self) -> Vec<Notice> {
        locked(&self.notices).clone()
    }

    pub fn forget_notices(&self) -> Result<()> {
        notices::forget(&self.folder)?;
        locked(&self.notices).clear();
        Ok(())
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

/// What only the teacher can put right. It is said at each start, for as long as it is so.
fn warnings(folder: &ClassFolder, roll: &Roll) -> Vec<Notice> {
    let mut warnings = Vec::new();
    if secrets::length(&roll.code) < SAFE_CODE_LENGTH {
        warnings.push(Notice::new(message!(
            "The class code is short, so a stranger could guess it. Stop the server, and give \
             \"code\" in .class/roll.json {least} letters or digits, or more.",
            least = SAFE_CODE_LENGTH
        )));
    }
    if roll.has_weak_teacher_key() {
        warnings.push(Notice::new(message!(
            "Your link is easy to guess, so the board opens only on the computer that serves the \
             class. To change that, give \"teacherKey\" in .class/roll.json {least} letters or \
             digits, or more. It must not be the class code.",
            least = SAFE_KEY_LENGTH
        )));
    }
    let mut without_folder = Vec::new();
    for seat in &roll.seats {
        if !folder.work(&seat.id).folder.is_dir() {
            without_folder.push(seat.id.clone());
        }
    }
    if !without_folder.is_empty() {
        let words = message!(
            "The folders of these pupils are missing from the folder \"pupils\". Put them back, or \
             the pupils start again with no work."
        );
        warnings.push(Notice::about(without_folder, words));
    }
    warnings
}
