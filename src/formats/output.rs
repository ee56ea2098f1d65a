//! Writes the files that users ask for, and says what to do if that fails.

use crate::platform::files;
use anyhow::{Error, Result, anyhow, ensure};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// Names the file, the cause and the fix.
pub fn cannot_write(path: &Path, error: io::Error) -> Error {
    let fix = match error.kind() {
        ErrorKind::NotFound => "Make its folder first.",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
            "The disk is full: make room, or choose another place."
        }
        _ => "Choose another name or folder.",
    };
    anyhow!("cannot write {}: {error}. {fix}", path.display())
}

/// Fails now, and not after an hour of play, if `path` cannot be written. It changes nothing.
pub fn check(path: &Path) -> Result<()> {
    let ending = path.extension().unwrap_or_default();
    ensure!(
        !ending.eq_ignore_ascii_case("rs"),
        "{} is a Rust source file, so it is not written over. Choose another name.",
        path.display()
    );
    files::check_writable(path).map_err(|error| cannot_write(path, error))
}

/// If it fails, what was there is kept.
pub fn save(path: &Path, contents: &[u8]) -> Result<()> {
    files::write_whole(path, contents).map_err(|error| cannot_write(path, error))
}

/// Saves `NAME-1.ENDING`, or the next free number, in the current folder or else the temporary
/// one. It never writes over a file, and does not save the same one twice.
pub fn save_numbered(name: &str, ending: &str, contents: &[u8]) -> Option<PathBuf> {
    let is_same =
        |path: &Path| files::read(path, contents.len() as u64).is_ok_and(|old| old == contents);
    for folder in [PathBuf::new(), files::temporary_folder()] {
        for number in 1..1000 {
            let path = folder.join(format!("{name}-{number}.{ending}"));
            match files::write_new(&path, contents) {
                Err(error) if error.kind() != ErrorKind::AlreadyExists => break,
                Err(_) if !is_same(&path) => {}
                _ => return Some(path),
            }
        }
    }
    None
}
