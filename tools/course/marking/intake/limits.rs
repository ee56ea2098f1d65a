//! The limits on what is marked at once. `docs/marking.md` lists them.

use crate::base::file_set::size_in_words;
use anyhow::{Result, ensure};

// Past one of these, only that file is refused.
pub const DEEPEST_FOLDER: usize = 12;
/// A ZIP of a download of pupils' ZIPs of their hand-ins.
pub const DEEPEST_ZIP: usize = 4;
pub const LARGEST_INNER_ZIP: u64 = 500_000_000;

// Past one of these, the whole class is refused.
const MOST_SUBMISSIONS: usize = 3000;
const MOST_FILES: usize = 20_000;
const MOST_BYTES: u64 = 8_000_000_000;

pub fn check_submissions(count: usize) -> Result<()> {
    ensure!(
        count <= MOST_SUBMISSIONS,
        "it has more than {MOST_SUBMISSIONS} pieces of work. Mark one class at a time."
    );
    Ok(())
}

/// How much has been found so far.
#[derive(Default)]
pub struct Totals {
    files: usize,
    bytes: u64,
}

impl Totals {
    pub fn add_files(&mut self, count: usize) -> Result<()> {
        self.files += count;
        ensure!(
            self.files <= MOST_FILES,
            "it has more than {MOST_FILES} files and folders. Name a folder that holds only the \
             homework."
        );
        Ok(())
    }

    pub fn add_bytes(&mut self, count: u64) -> Result<()> {
        self.bytes += count;
        ensure!(
            self.bytes <= MOST_BYTES,
            "it unpacks to more than {}. Mark a part of it at a time.",
            size_in_words(MOST_BYTES)
        );
        Ok(())
    }
}
