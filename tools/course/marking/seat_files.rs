//! Copies a served pupil's work, while the server may be writing to it. It changes nothing there.

use crate::base::file_set::{self, FileSet, size_in_words};
use crate::base::files;
use crate::base::tree::Node;
use crate::model::hand_in::{self, TAKEN};
use crate::model::work::Work;
use anyhow::{Result, ensure};
use arcade::internal::message;
use std::fs::File;
use std::path::Path;

// The server lets a folder grow past a hand-in's limits. These are well above its own.
const MOST_BYTES: u64 = 200_000_000;
const MOST_FILES: usize = 10_000;

/// An `Err` is about this folder, and the rest of the class can still be marked.
pub fn read(folder: &Path) -> Result<FileSet> {
    // `Work::lock` would write its file. With this lock, no Reset or upload is seen half done.
    let lock = File::open(folder.join(".lock"));
    if let Ok(lock) = &lock {
        // Some network folders have no locks.
        let _ = lock.lock_shared();
    }

    let mut found = Vec::new();
    for name in TAKEN {
        for (name, path) in file_set::walk(folder, name) {
            if !name.ends_with("/Cargo.toml") {
                found.push((name, Node::Disk(path)));
            }
        }
    }
    let bytes: u64 = found.iter().map(|(_, file)| file.size()).sum();
    ensure!(
        bytes <= MOST_BYTES && found.len() <= MOST_FILES,
        message!(
            "it has more than {size}, or more than {most} files. Move some of them away.",
            size = size_in_words(MOST_BYTES),
            most = MOST_FILES
        )
    );
    let mut contents = FileSet::new();
    for (name, file) in found {
        hand_in::check_file(&name, &file)?;
        hand_in::check_source_size(&name, file.size())?;
        contents.insert(name, file.read()?);
    }
    Ok(contents)
}

/// An `Err` is the machine's fault.
pub fn copy_into(scratch: &Path, contents: &FileSet) -> Result<Work> {
    let folder = scratch.join(format!("seat-{}", files::unique_name()));
    Work::copy_in(&folder, contents)
}
