//! Reads the files that users name.

use crate::platform::files::{self, exists, names_in};
use crate::platform::unicode::composed;
use crate::values::limits::MEGABYTE;
use anyhow::{Result, anyhow};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// The whole file, unless it is over `limit` bytes. `noun` says what it should be: "a replay".
pub fn read(path: &Path, noun: &str, limit: u64) -> Result<Vec<u8>> {
    let (name, most) = (path.display(), limit / MEGABYTE);
    files::read(path, limit).map_err(|error| match error.kind() {
        ErrorKind::IsADirectory => {
            anyhow!("{name} is a folder, not {noun}. Name a file inside it.")
        }
        ErrorKind::NotFound => {
            anyhow!("there is no file {name}. Check its spelling, and which folder you are in.")
        }
        ErrorKind::FileTooLarge => {
            anyhow!("{name} is too big: {noun} may have {most} MB at most. Use a smaller file.")
        }
        _ => anyhow!("cannot read {name}: {error}"),
    })
}

/// A name without the differences that nobody sees, or that Windows and macOS ignore: letter case,
/// and whether an accent is a mark of its own.
pub fn comparable(name: &str) -> String {
    composed(&name.to_lowercase())
}

/// Finds `path` below `base`, by [`comparable`] names.
pub fn existing(base: &Path, path: &Path) -> Option<PathBuf> {
    let mut found = base.to_owned();
    for part in path.components() {
        let exact = found.join(part);
        found = if exists(&exact) {
            exact
        } else {
            let wanted = comparable(part.as_os_str().to_str()?);
            found.join(
                names_in(&found)
                    .into_iter()
                    .find(|name| comparable(name) == wanted)?,
            )
        };
    }
    exists(&found).then_some(found)
}
