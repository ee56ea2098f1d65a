//! Reads the files that users name.

use crate::platform::files::{self, exists, names_in};
use crate::platform::unicode::composed;
use crate::values::limits::MEGABYTE;
use crate::values::message::{Message, message};
use anyhow::{Error, Result, anyhow};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// The whole file, unless it is over `limit` bytes. `file_type` says what it should be: "a replay".
pub fn read(path: &Path, file_type: Message, limit: u64) -> Result<Vec<u8>> {
    let error = match files::read(path, limit) {
        Ok(bytes) => return Ok(bytes),
        Err(error) => error,
    };
    let file = path.display();
    Err(match error.kind() {
        ErrorKind::IsADirectory => anyhow!(message!(
            "{file} is a folder, not {file_type}. Name a file inside it.",
            file,
            file_type
        )),
        ErrorKind::NotFound => anyhow!(message!(
            "there is no file {file}. Check its spelling, and which folder you are in.",
            file
        )),
        ErrorKind::FileTooLarge => anyhow!(message!(
            "{file} is too big: {file_type} may have {most} MB at most. Use a smaller file.",
            file,
            file_type,
            most = limit / MEGABYTE
        )),
        _ => Error::new(error).context(message!("the game cannot read {file}.", file)),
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
            let names = names_in(&found);
            found.join(names.iter().find(|name| comparable(name) == wanted)?)
        };
    }
    if exists(&found) { Some(found) } else { None }
}
