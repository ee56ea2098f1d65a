//! Reading and writing files so that an interruption loses nothing.

use anyhow::{Context, Result};
use arcade::internal::{Message, decode, message, write_whole};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::SystemTime;
use std::{env, io, process};

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| message!("could not read {file}.", file = shown(path)))
}

/// A text file, however an editor saved it.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(decode(&read(path)?))
}

/// Is there a file with exactly these contents?
pub fn has_contents(path: &Path, contents: &[u8]) -> bool {
    fs::read(path).is_ok_and(|found| found == contents)
}

/// Unlike `Path::exists`, this also counts a link that leads nowhere.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Writes the whole file or none of it, making its folder if need be. A file that is already
/// right is left alone, so that it keeps its date.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let contents = contents.as_ref();
    if has_contents(path, contents) {
        return Ok(());
    }
    make_folder_for(path)
        .and_then(|()| write_whole(path, contents))
        .with_context(|| could_not_write(path))
}

pub fn remove(path: &Path) -> Result<()> {
    fs::remove_file(path).with_context(|| message!("could not remove {file}.", file = shown(path)))
}

/// Waits until no other command holds this lock. It ends with the returned file, or the process.
pub fn lock(path: &Path) -> Result<File> {
    let file = make_folder_for(path)
        .and_then(|()| File::create(path))
        .with_context(|| could_not_write(path))?;
    // Some network folders have no locks. One command at a time still works there.
    let _ = file.lock();
    Ok(file)
}

pub fn make_folder_for(file: &Path) -> io::Result<()> {
    fs::create_dir_all(file.parent().unwrap_or(file))
}

pub fn could_not_write(path: &Path) -> Message {
    message!("could not write {file}.", file = shown(path))
}

/// A name that no other running command, or thread, is using.
pub fn unique_name() -> String {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let number = COUNT.fetch_add(1, Ordering::Relaxed);
    format!("{}-{number}", process::id())
}

/// The first path that is not taken, of those that `numbered` gives for 1, 2, 3 and so on.
pub fn first_free_path(numbered: impl Fn(u32) -> PathBuf) -> PathBuf {
    let mut number = 1;
    while is_taken(&numbered(number)) {
        number += 1;
    }
    numbered(number)
}

/// When a file was last changed.
pub fn date(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).ok()?.modified().ok()
}

/// Where the shell would find a program.
pub fn on_path(program: &str) -> Option<PathBuf> {
    let path = env::var_os("PATH")?;
    env::split_paths(&path)
        .map(|folder| folder.join(program))
        .find(|file| file.is_file())
}

/// Windows takes some names for devices, and a colon for a hidden stream.
pub fn suits_windows(name: &str) -> bool {
    !is_windows_device(name) && !name.contains(['<', '>', ':', '"', '|', '?', '*'])
}

/// `NUL`, `com1.txt` and the like.
pub fn is_windows_device(name: &str) -> bool {
    let before_dot = name.split('.').next().unwrap_or_default();
    let stem = before_dot.trim_end().to_lowercase();
    let letters = stem.trim_end_matches(char::is_numeric);
    let is_port = stem.chars().count() == 4 && ["com", "lpt"].contains(&letters);
    is_port || ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&stem.as_str())
}

/// What a folder holds, in order of name. A missing folder holds nothing.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else {
        return Vec::new();
    };
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// A file's name, without its folder or its ending.
pub fn stem(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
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

/// A name from somebody else's ZIP, whole and in quotes. Nothing in it can control a terminal.
pub fn escaped(name: &str) -> String {
    format!("{name:?}")
}
