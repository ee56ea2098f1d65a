//! Reading and writing files so that an interruption loses nothing.

use anyhow::{Context, Result};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::SystemTime;
use std::{env, process};

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("could not read {}", shown(path)))
}

/// A text file, however an editor saved it.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(arcade::internal::decode(&read(path)?))
}

/// Writes the whole file or none of it, making its folder if need be. A file that is already
/// right is left alone, so that it keeps its date.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let contents = contents.as_ref();
    if fs::read(path).is_ok_and(|old| old == contents) {
        return Ok(());
    }
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| arcade::internal::write_whole(path, contents))
        .with_context(|| format!("could not write {}", shown(path)))
}

/// Waits until no other command holds this lock. It ends with the returned file, or the process.
pub fn lock(path: &Path) -> Result<File> {
    let file = fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| File::create(path))
        .with_context(|| format!("could not write {}", shown(path)))?;
    // Some network folders have no locks. One command at a time still works there.
    let _ = file.lock();
    Ok(file)
}

/// A name that no other running command, or thread, is using.
pub fn unique_name() -> String {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    format!(
        "{}-{}",
        process::id(),
        COUNT.fetch_add(1, Ordering::Relaxed)
    )
}

/// When a file was last changed.
pub fn date(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}

pub fn on_path(program: &str) -> Option<PathBuf> {
    let path = std::env::var_os("PATH")?;
    std::env::split_paths(&path)
        .map(|folder| folder.join(program))
        .find(|file| file.is_file())
}

/// Windows takes some names for devices, and a colon for a hidden stream.
pub fn suits_windows(name: &str) -> bool {
    let stem = name
        .split('.')
        .next()
        .unwrap_or_default()
        .trim_end()
        .to_lowercase();
    let is_port = stem.len() == 4
        && ["com", "lpt"].contains(&stem.trim_end_matches(|letter: char| letter.is_ascii_digit()));
    !is_port
        && !["con", "prn", "aux", "nul"].contains(&stem.as_str())
        && !name.contains(['<', '>', ':', '"', '|', '?', '*'])
}

/// What a folder holds, in order of name. A missing folder holds nothing.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// A file's name, without its folder or its ending.
pub fn stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// A path as the user would type it from the working folder.
pub fn shown(path: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    match path.strip_prefix(here) {
        Ok(rest) if rest.as_os_str().is_empty() => ".".to_owned(),
        Ok(rest) => rest.display().to_string(),
        Err(_) => path.display().to_string(),
    }
}
