//! Reading and writing files so that an interruption loses nothing.

use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, process};

/// A text file, without a byte-order mark and with `\n` line ends.
pub fn read_text(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| format!("could not read {}", shown(path)))?;
    let text = String::from_utf8_lossy(&bytes);
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

/// Writes the whole file or none of it, making its folder if need be. A file that is already
/// right is left alone, so that Cargo does not build it again.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let contents = contents.as_ref();
    if fs::read(path).is_ok_and(|old| old == contents) {
        return Ok(());
    }
    let draft = path.with_file_name(format!(".draft-{}", unique_name()));
    let attempt = || {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let mut file = File::create(&draft)?;
        file.write_all(contents)?;
        file.sync_data()?;
        drop(file);
        fs::rename(&draft, path)
    };
    attempt()
        .inspect_err(|_| drop(fs::remove_file(&draft)))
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

/// FNV-1a: short, and the same in every release. It tells contents apart, and is no defence.
pub fn fingerprint(bytes: impl AsRef<[u8]>) -> String {
    let mix = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3);
    format!(
        "{:016x}",
        bytes.as_ref().iter().fold(0xcbf2_9ce4_8422_2325, mix)
    )
}
