//! The one file that a confined program may leave behind: a picture of a frame.

use crate::compile::program::Program;
use std::fs;
use std::path::{Path, PathBuf};

const MOST_BYTES: u64 = 4_000_000;

/// The only folder that a program may write in. It lies beside the program's scratch folder.
pub fn folder_beside(scratch: &Path) -> PathBuf {
    let folder = scratch.with_file_name(".out");
    let _ = fs::create_dir_all(&folder);
    folder
}

impl Program {
    /// Where the program may save a picture, for [`Program::take_picture`].
    pub fn picture_file(&self) -> PathBuf {
        folder_beside(&self.scratch()).join("frame.png")
    }

    /// Call it once the program has ended. A link that it left there could lead anywhere.
    pub fn take_picture(&self) -> Option<Vec<u8>> {
        let file = self.picture_file();
        let metadata = file.symlink_metadata().ok()?;
        if !metadata.is_file() || metadata.len() > MOST_BYTES {
            return None;
        }
        fs::read(file)
            .ok()
            .filter(|png| png.starts_with(b"\x89PNG"))
    }
}
