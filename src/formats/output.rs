//! Writes the files that users ask for, and says what to do if that fails.

use crate::platform::files;
use crate::values::message::message;
use anyhow::{Error, Result, bail};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// Names the file, the cause and the fix.
pub fn cannot_write(path: &Path, error: io::Error) -> Error {
    let fix = match error.kind() {
        ErrorKind::NotFound => message!("Make its folder first."),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
            message!("The disk is full: make room, or choose another place.")
        }
        _ => message!("Choose another name or folder."),
    };
    let problem = message!("the game cannot write {file}.", file = path.display());
    Error::new(error).context(problem.and(fix))
}

/// Fails now, and not after an hour of play, if `path` cannot be written. It changes nothing.
pub fn check(path: &Path) -> Result<()> {
    let ending = path.extension().unwrap_or_default();
    if ending.eq_ignore_ascii_case("rs") {
        bail!(message!(
            "{file} is a Rust source file, so it is not written over. Choose another name.",
            file = path.display()
        ));
    }
    files::check_writable(path).map_err(|error| cannot_write(path, error))
}

/// If it fails, what was there is kept.
pub fn save(path: &Path, contents: &[u8]) -> Result<()> {
    files::write_whole(path, contents).map_err(|error| cannot_write(path, error))
}

/// Saves `NAME-1.ENDING`, or the next free number, in the current folder or else the temporary
/// one. It never writes over a file, and does not save the same one twice.
pub fn save_numbered(name: &str, ending: &str, contents: &[u8]) -> Option<PathBuf> {
    for folder in [PathBuf::new(), files::temporary_folder()] {
        for number in 1..1000 {
            let path = folder.join(format!("{name}-{number}.{ending}"));
            let Err(error) = files::write_new(&path, contents) else {
                return Some(path);
            };
            if error.kind() != ErrorKind::AlreadyExists {
                break;
            }
            if holds(&path, contents) {
                return Some(path);
            }
        }
    }
    None
}

fn holds(path: &Path, contents: &[u8]) -> bool {
    files::read(path, contents.len() as u64).is_ok_and(|old| old == contents)
}
