//! A set of files held in memory, on its way between folders and ZIP archives.

use crate::command::tell;
use crate::files;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

/// Contents by relative path. Paths use `/` on every system.
pub type Bundle = BTreeMap<String, Vec<u8>>;

/// What editors, file managers and interpreters leave lying about.
pub fn is_litter(name: &str) -> bool {
    name.starts_with('.')
        || name.ends_with('~')
        || ["Thumbs.db", "desktop.ini", "__MACOSX", "__pycache__"].contains(&name)
}

/// The names and paths of what is directly in a folder, without litter.
pub fn children(folder: &Path) -> Vec<(String, PathBuf)> {
    let named = |path: PathBuf| Some((path.file_name()?.to_string_lossy().into_owned(), path));
    let all = files::entries(folder).into_iter().filter_map(named);
    all.filter(|(name, _)| !is_litter(name)).collect()
}

/// Every file at or below `base/name`, by its path from `base`. Links are listed, not followed.
pub fn walk(base: &Path, name: &str) -> Vec<(String, PathBuf)> {
    let mut found = Vec::new();
    let mut waiting = vec![(name.to_owned(), base.join(name))];
    while let Some((name, path)) = waiting.pop() {
        if path.is_symlink() || path.is_file() {
            found.push((name, path));
        } else {
            let inside = children(&path).into_iter();
            waiting.extend(inside.map(|(child, path)| (format!("{name}/{child}"), path)));
        }
    }
    found.sort();
    found
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("could not read {}", files::shown(path)))
}

/// The files at or below each of `names` in `base`.
pub fn gather(base: &Path, names: &[&str]) -> Result<Bundle> {
    let found = names.iter().flat_map(|name| walk(base, name));
    found.map(|(name, path)| Ok((name, read(&path)?))).collect()
}

/// The same files, inside a folder.
pub fn inside(folder: &str, bundle: Bundle) -> impl Iterator<Item = (String, Vec<u8>)> {
    bundle
        .into_iter()
        .map(move |(name, bytes)| (format!("{folder}/{name}"), bytes))
}

pub fn write_all(folder: &Path, bundle: &Bundle) -> Result<()> {
    for (name, bytes) in bundle {
        let path = folder.join(name);
        files::write(&path, bytes)?;
        #[cfg(unix)]
        if is_program(bytes) {
            // A USB stick may have no modes. `sh course` still works there.
            let _ = fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o755));
        }
    }
    Ok(())
}

/// A script, or a program for Linux or macOS. Neither Windows nor a built-in file has a mode to copy.
pub fn is_program(bytes: &[u8]) -> bool {
    let starts: [&[u8]; 3] = [b"#!/", b"\x7fELF", b"\xcf\xfa\xed\xfe"];
    starts.iter().any(|start| bytes.starts_with(start))
}

/// Names some contents, for a cache, quickly enough for megabytes. A newer Rust may give another name, which costs one miss.
pub fn fingerprint(contents: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Writes `STEM.zip` in the current folder. An earlier one is kept as `STEM-older-1.zip` and so on,
/// so that the obvious name is always the newest.
pub fn save_zip(stem: &str, zip: &[u8]) -> Result<String> {
    let is_taken = |name: &String| fs::symlink_metadata(name).is_ok();
    let name = format!("{stem}.zip");
    let mut older = (1..u32::MAX).map(|number| format!("{stem}-older-{number}.zip"));
    if is_taken(&name)
        && let Some(older) = older.find(|older| !is_taken(older))
    {
        fs::rename(&name, &older).with_context(|| format!("could not rename {name}"))?;
        tell!("The earlier {name} is now {older}.");
    }
    files::write(Path::new(&name), zip).map(|()| name)
}

pub fn size_in_words(bytes: u64) -> String {
    match bytes {
        ..1_000_000 => format!("{} kB", bytes.div_ceil(1000)),
        _ => format!("{:.1} MB", bytes as f64 / 1e6),
    }
}
