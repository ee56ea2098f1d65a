//! Reads the files that users name.

use crate::values::limits::MEGABYTE;
use anyhow::{Context, Result, bail, ensure};
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

/// The whole file, unless it is over `limit` bytes. `noun` says what it should be: "a replay".
pub fn read(path: &Path, noun: &str, limit: u64) -> Result<Vec<u8>> {
    let name = path.display();
    ensure!(
        !path.is_dir(),
        "{name} is a folder, not {noun}. Name a file inside it."
    );
    let file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            bail!("there is no file {name}. Check its spelling, and which folder you are in.")
        }
        other => other.with_context(|| format!("cannot open {name}"))?,
    };
    let check = |length: u64| {
        let most = limit / MEGABYTE;
        ensure!(
            length <= limit,
            "{name} is too big: {noun} may have {most} MB at most. Use a smaller file."
        );
        Ok(())
    };
    check(file.metadata().map_or(0, |about| about.len()))?;
    // A pipe does not know its length beforehand.
    let mut bytes = Vec::new();
    file.take(limit + 1)
        .read_to_end(&mut bytes)
        .with_context(|| format!("cannot read {name}"))?;
    check(bytes.len() as u64)?;
    Ok(bytes)
}

/// The names in a folder, sorted so that a choice among them is the same everywhere.
pub fn names_in(folder: &Path) -> Vec<String> {
    let folder = if folder.as_os_str().is_empty() {
        Path::new(".")
    } else {
        folder
    };
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<String> = entries
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect();
    names.sort();
    names
}

/// Finds `path` below `base` whatever its letter case, as Windows and macOS would.
pub fn existing(base: &Path, path: &Path) -> Option<PathBuf> {
    let mut found = base.to_owned();
    for part in path.components() {
        let exact = found.join(part);
        found = if exact.exists() {
            exact
        } else {
            let wanted = part.as_os_str().to_str()?.to_lowercase();
            found.join(
                names_in(&found)
                    .into_iter()
                    .find(|name| name.to_lowercase() == wanted)?,
            )
        };
    }
    found.exists().then_some(found)
}
