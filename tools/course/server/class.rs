//! The class that is being served: its folder, and its roll as it is now.

use crate::base::files;
use crate::base::locking::locked;
use crate::class::ClassFolder;
use crate::class::roll::Roll;
use anyhow::{Context, Result, bail};
use arcade::internal::message;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{self, Path};
use std::sync::{Arc, Mutex};

pub struct Class {
    pub folder: ClassFolder,
    roll: Mutex<Arc<Roll>>,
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
        let roll = read_or_create_roll(&folder.roll_file())?;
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
        files::write(&self.folder.roll_file(), changed.to_text()?)?;
        *roll = Arc::new(changed);
        Ok(result)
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

fn read_or_create_roll(file: &Path) -> Result<Roll> {
    if !file.exists() {
        files::write(file, Roll::for_new_class()?.to_text()?)?;
    }
    Roll::parse(&files::read_text(file)?).context(message!(
        "the server could not read {file}. Put back a copy of it, or move it away.",
        file = files::shown(file)
    ))
}
