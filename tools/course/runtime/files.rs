//! All the files that a program can see. A name is looked up in a list, and never given to the system.

use super::ending::Interruption;
use super::limits::{WRITTEN_BYTES, WRITTEN_FILES};
use crate::base::file_set::{self, FileSet, size_in_words};
use crate::base::files;
use anyhow::Result;
use arcade::internal::media::built_in_files;
use arcade::internal::message;
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

/// The course's own assets, by the names that a page gives them.
pub static BUILT_IN: LazyLock<BTreeMap<String, &'static [u8]>> = LazyLock::new(|| {
    let mut all = BTreeMap::new();
    for (folder, name, bytes) in built_in_files() {
        all.insert(format!("built-in/{folder}/{name}"), bytes);
    }
    all
});

/// Where each of a pupil's own assets is on the disk, by a name such as `assets/cat.png`.
pub struct OwnAssets(BTreeMap<String, PathBuf>);

impl OwnAssets {
    /// Links are left out, since they could lead anywhere.
    pub fn in_folder(folder: &Path) -> OwnAssets {
        let mut all = BTreeMap::new();
        if !folder.is_symlink() {
            for (child, _) in file_set::children(folder) {
                for (name, path) in file_set::walk(folder, &child) {
                    if !path.is_symlink() {
                        all.insert(format!("assets/{name}"), path);
                    }
                }
            }
        }
        OwnAssets(all)
    }
}

pub struct Files {
    own_assets: Arc<OwnAssets>,
    /// Those that the check gave it, and those that it has written.
    in_memory: FileSet,
    bytes_written: usize,
}

impl Files {
    pub fn new(own_assets: Arc<OwnAssets>, given: FileSet) -> Files {
        Files {
            own_assets,
            in_memory: given,
            bytes_written: 0,
        }
    }

    pub fn read(&self, path: &str) -> Result<Option<Cow<'static, [u8]>>> {
        let name = plain_name(path);
        if let Some(bytes) = self.in_memory.get(&name) {
            return Ok(Some(Cow::Owned(bytes.clone())));
        }
        if let Some(bytes) = BUILT_IN.get(&name) {
            return Ok(Some(Cow::Borrowed(bytes)));
        }
        match self.own_assets.0.get(&name) {
            // A pupil in a served class may remove a file at any time.
            Some(file) if file.is_file() => Ok(Some(Cow::Owned(files::read(file)?))),
            _ => Ok(None),
        }
    }

    /// The files and folders that are directly in a folder, sorted.
    pub fn names_in(&self, folder: &str) -> BTreeSet<String> {
        let mut start = plain_name(folder);
        if !start.is_empty() {
            start.push('/');
        }
        let mut names = BTreeSet::new();
        add_names(&BUILT_IN, &start, &mut names);
        add_names(&self.own_assets.0, &start, &mut names);
        add_names(&self.in_memory, &start, &mut names);
        names
    }

    pub fn write(&mut self, path: &str, bytes: &[u8], appends: bool) -> Result<(), Interruption> {
        self.bytes_written += bytes.len();
        if self.bytes_written > WRITTEN_BYTES || self.in_memory.len() >= WRITTEN_FILES {
            return Err(Interruption::refused(message!(
                "your game writes too many files. A check allows {size} in all.",
                size = size_in_words(WRITTEN_BYTES as u64)
            )));
        }
        let file = self.in_memory.entry(plain_name(path)).or_default();
        if !appends {
            file.clear();
        }
        file.extend_from_slice(bytes);
        Ok(())
    }

    /// Only a file in memory can be removed.
    pub fn take(&mut self, path: &str) -> Option<Vec<u8>> {
        self.in_memory.remove(&plain_name(path))
    }
}

/// Adds the next part of each name that begins with `start`.
fn add_names<T>(files: &BTreeMap<String, T>, start: &str, names: &mut BTreeSet<String>) {
    for (path, _) in files.range(start.to_owned()..) {
        let Some(rest) = path.strip_prefix(start) else {
            break;
        };
        let (name, _) = rest.split_once('/').unwrap_or((rest, ""));
        names.insert(name.to_owned());
    }
}

/// `a/c`, for `./a//b/../c`. A path that starts at the root, or goes above it, matches no file.
fn plain_name(path: &str) -> String {
    let mut parts = Vec::new();
    if path.starts_with('/') {
        parts.push("..");
    }
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => {
                parts.pop();
            }
            _ => parts.push(part),
        }
    }
    parts.join("/")
}
