//! Unpacks a class's folder that a teacher has zipped.

use super::finding;
use crate::base::file_set::{FileSet, size_in_words};
use crate::base::tree::Node;
use crate::base::{files, zip};
use crate::model::work::Work;
use anyhow::{Context, Result, ensure};
use arcade::internal::message;
use std::path::{Path, PathBuf};

const MOST_BYTES: u64 = 2_000_000_000;
const MOST_BYTES_OF_A_FILE: u64 = 100_000_000;
const MOST_FILES: usize = 100_000;

/// Gives the class's folder, inside `into`. `None` if the file is anything but a ZIP of one class.
pub fn unpack(file: &Path, into: &Path) -> Result<Option<PathBuf>> {
    let contents = Node::of_zip(file).ok();
    let Some(names) = contents.as_ref().and_then(finding::way_to_class) else {
        return Ok(None);
    };
    let start: String = names.iter().map(|name| format!("{name}/")).collect();
    // The roll is hidden, and a pupil's folder may have a name that is ignored elsewhere.
    let mut entries = zip::entries_with_ignored(file)?;
    entries.retain(|entry| entry.path.starts_with(&start));
    check_sizes(&entries)?;
    for entry in entries {
        let name = &entry.path[start.len()..];
        ensure!(
            !cfg!(windows) || name.split('/').all(files::suits_windows),
            message!(
                "{name} cannot be a file's name here. Rename it.",
                name = files::escaped(name)
            )
        );
        let bytes = entry.read()?;
        Work::copy_in(into, &FileSet::from([(name.to_owned(), bytes)]))?;
    }
    let folder = into.canonicalize();
    Ok(Some(folder.with_context(|| files::could_not_write(into))?))
}

fn check_sizes(entries: &[zip::Entry]) -> Result<()> {
    ensure!(
        entries.len() <= MOST_FILES,
        message!(
            "it has more than {most} files. Unpack it, and mark the class's folder.",
            most = MOST_FILES
        )
    );
    let mut total = 0;
    for entry in entries {
        ensure!(
            entry.size <= MOST_BYTES_OF_A_FILE && total + entry.size <= MOST_BYTES,
            message!(
                "it unpacks to more than {most}, or has a file of more than {largest}. Unpack it, \
                 and mark the class's folder.",
                most = size_in_words(MOST_BYTES),
                largest = size_in_words(MOST_BYTES_OF_A_FILE)
            )
        );
        total += entry.size;
    }
    Ok(())
}
