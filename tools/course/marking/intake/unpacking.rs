//! Opens ZIPs, also those that lie inside other ZIPs.

use super::limits::{DEEPEST_ZIP, LARGEST_INNER_ZIP};
use crate::base::file_set::size_in_words;
use crate::base::files;
use crate::base::tree::Node;
use anyhow::{Context, Result, ensure};
use arcade::internal::message;
use std::fs;
use std::path::Path;

pub enum Opened {
    /// What the ZIP holds, as a folder.
    Contents(Node),
    /// What is wrong with this ZIP. The rest of the class can still be marked.
    Refused(anyhow::Error),
}

/// `zip_depth` is the number of ZIPs around this one. An `Err` is the machine's fault.
pub fn open(zip: &Node, zip_depth: usize, scratch: &Path) -> Result<Opened> {
    if let Node::Disk(path) = zip
        && path.is_file()
    {
        return Ok(open_file(path));
    }
    let bytes = match read_inner(zip, zip_depth) {
        Ok(bytes) => bytes,
        Err(problem) => return Ok(Opened::Refused(problem)),
    };
    let copy = scratch.join(files::unique_name() + ".zip");
    fs::write(&copy, bytes).with_context(|| format!("{} could not be written.", copy.display()))?;
    Ok(open_file(&copy))
}

fn open_file(path: &Path) -> Opened {
    match Node::of_zip(path) {
        Ok(contents) => Opened::Contents(contents),
        Err(problem) => Opened::Refused(problem),
    }
}

fn read_inner(zip: &Node, zip_depth: usize) -> Result<Vec<u8>> {
    ensure!(
        zip_depth < DEEPEST_ZIP,
        message!(
            "it lies inside {limit} other ZIPs, which is too many. Unpack it.",
            limit = DEEPEST_ZIP
        )
    );
    ensure!(
        zip.size() <= LARGEST_INNER_ZIP,
        message!(
            "it is too big: {size}, and a ZIP inside another may have {limit}. Unpack the outer one.",
            size = size_in_words(zip.size()),
            limit = size_in_words(LARGEST_INNER_ZIP),
        )
    );
    zip.read()
}

/// The most that [`open`] will write to the disk for the ZIPs among a folder's children.
pub fn bytes_to_copy(children: &[(String, Node)]) -> u64 {
    let mut bytes = 0;
    for (name, child) in children {
        if matches!(child, Node::Zipped(_)) && name.to_lowercase().ends_with(".zip") {
            bytes += child.size().min(LARGEST_INNER_ZIP);
        }
    }
    bytes
}
