//! What a hand-in may hold.

use crate::base::file_set::size_in_words;
use crate::base::files;
use crate::base::tree::Node;
use anyhow::{Result, bail};
use arcade::internal::{counted, message};

const MOST_BYTES: u64 = 50_000_000;
const MOST_SOURCE_BYTES: u64 = 1_000_000;
const MOST_FILES: usize = 2000;
/// No common file system takes a longer name.
const MOST_NAME_BYTES: usize = 255;

/// Takes the name and the size of every file.
pub fn check_sizes<'a>(sizes: impl Iterator<Item = (&'a String, u64)>) -> Result<()> {
    let sizes: Vec<(&String, u64)> = sizes.collect();
    if sizes.len() > MOST_FILES {
        bail!(counted!(
            "it has {count} file, and a hand-in may have {most}. Remove some.",
            "it has {count} files, and a hand-in may have {most}. Remove some.",
            count = sizes.len(),
            most = MOST_FILES
        ));
    }
    let mut total: u64 = 0;
    for (_, size) in &sizes {
        // A ZIP can claim any size.
        total = total.saturating_add(*size);
    }
    if total > MOST_BYTES
        && let Some((largest, _)) = sizes.iter().max_by_key(|(_, size)| size)
    {
        bail!(message!(
            "it is too big: {size}, and a hand-in may have {most}. Make {largest} smaller.",
            size = size_in_words(total),
            most = size_in_words(MOST_BYTES),
            largest = files::escaped(largest)
        ));
    }
    for (name, size) in sizes {
        check_source_size(name, size)?;
    }
    Ok(())
}

pub fn check_source_size(name: &str, size: u64) -> Result<()> {
    if name.ends_with(".rs") && size > MOST_SOURCE_BYTES {
        bail!(message!(
            "{name} is too big: a source file may have {most}. Make it smaller.",
            name = files::escaped(name),
            most = size_in_words(MOST_SOURCE_BYTES)
        ));
    }
    Ok(())
}

/// Refuses a link, and a name that cannot be written on this machine.
pub fn check_file(name: &str, file: &Node) -> Result<()> {
    if file.is_link() {
        bail!(message!(
            "{name} is a link, which could lead anywhere. Put the file itself in its place.",
            name = files::escaped(name)
        ));
    }
    if !name.split('/').all(is_writable) {
        bail!(message!(
            "{name} cannot be a file's name here. Rename it.",
            name = files::escaped(name)
        ));
    }
    Ok(())
}

fn is_writable(part: &str) -> bool {
    if cfg!(windows) && !files::suits_windows(part) {
        return false;
    }
    part.len() <= MOST_NAME_BYTES && !part.contains(char::is_control)
}
