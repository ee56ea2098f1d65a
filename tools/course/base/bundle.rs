//! A set of files held in memory, on its way between folders and ZIP archives.

use crate::base::files;
use anyhow::{Context, Result, ensure};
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

/// The files at or below each of `names` in `base`.
pub fn gather(base: &Path, names: &[&str]) -> Result<Bundle> {
    let found = names.iter().flat_map(|name| walk(base, name));
    found
        .map(|(name, path)| Ok((name, files::read(&path)?)))
        .collect()
}

/// The licence files in a folder, and in the folders that are at most `depth` below it.
pub fn licences_in(folder: &Path, depth: usize) -> Result<Bundle> {
    let mut texts = Bundle::new();
    for (name, path) in children(folder) {
        let starts = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT"];
        if path.is_dir() && depth > 0 {
            texts.extend(inside(&name, licences_in(&path, depth - 1)?));
        } else if path.is_file() && starts.iter().any(|it| name.to_uppercase().starts_with(it)) {
            texts.extend(gather(folder, &[&name])?);
        }
    }
    Ok(texts)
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

/// Writes nothing if any file would change. Files that are already right stay, so an interrupted
/// command can be given again.
pub fn write_new(folder: &Path, all: &Bundle) -> Result<()> {
    for (name, bytes) in all {
        let path = folder.join(name);
        let is_right = || fs::read(&path).is_ok_and(|old| old == *bytes);
        ensure!(
            path.symlink_metadata().is_err() || is_right(),
            "{} is already there, and would be changed, so nothing was written. Name a new folder.",
            path.display()
        );
    }
    write_all(folder, all)
}

/// A script, or a program for Linux or macOS. Neither Windows nor a built-in file has a mode to copy.
pub fn is_program(bytes: &[u8]) -> bool {
    let starts: [&[u8]; 3] = [b"#!/", b"\x7fELF", b"\xcf\xfa\xed\xfe"];
    starts.iter().any(|start| bytes.starts_with(start))
}

/// Names some contents, for a cache. A newer Rust may give another name, which costs one miss.
pub fn fingerprint(contents: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Writes `STEM.zip` in the current folder. An earlier one is kept as `STEM-older-1.zip` and so on,
/// so that the obvious name is always the newest. Returns that name, under any news of the other.
pub fn save_zip(stem: &str, zip: &[u8]) -> Result<String> {
    let is_taken = |name: &String| fs::symlink_metadata(name).is_ok();
    let name = format!("{stem}.zip");
    let mut older = (1..u32::MAX).map(|number| format!("{stem}-older-{number}.zip"));
    let Some(older) = older
        .find(|older| !is_taken(older))
        .filter(|_| is_taken(&name))
    else {
        return files::write(Path::new(&name), zip).map(|()| name);
    };
    // The new one is written first, so that a full disk leaves the old one as it was.
    let draft = PathBuf::from(format!(".{}.zip", files::unique_name()));
    fs::write(&draft, zip)
        .and_then(|()| fs::rename(&name, &older))
        .and_then(|()| fs::rename(&draft, &name))
        .inspect_err(|_| drop(fs::remove_file(&draft)))
        .with_context(|| format!("could not write {name}"))?;
    Ok(format!("(The earlier {name} is now {older}.)\n{name}"))
}

pub fn size_in_words(bytes: u64) -> String {
    match bytes {
        ..1_000_000 => format!("{} kB", bytes.div_ceil(1000)),
        _ => format!("{:.1} MB", bytes as f64 / 1e6),
    }
}
