//! Looks at the files of a work folder, and never through a link.

use super::problem::Problem;
use crate::base::files;
use anyhow::Result;
use std::fs::{self, FileType};
use std::io::ErrorKind;
use std::path::Path;

/// A program with a hundred modules needs about a tenth of this.
const MOST_LOOKS: usize = 20_000;

pub struct OwnFiles<'a> {
    work: &'a Path,
    looks_left: usize,
}

impl OwnFiles<'_> {
    pub fn at(work: &Path) -> OwnFiles<'_> {
        OwnFiles {
            work,
            looks_left: MOST_LOOKS,
        }
    }

    pub fn has_file(&mut self, path: &str) -> Result<bool, Problem> {
        Ok(self.kind_of(path)?.is_some_and(|kind| kind.is_file()))
    }

    pub fn has_folder(&mut self, path: &str) -> Result<bool, Problem> {
        Ok(self.kind_of(path)?.is_some_and(|kind| kind.is_dir()))
    }

    /// `None` if the file has more bytes than that.
    pub fn read(&self, path: &str, most_bytes: usize) -> Result<Option<Vec<u8>>> {
        let file = self.work.join(path);
        if fs::metadata(&file).is_ok_and(|found| found.len() > most_bytes as u64) {
            return Ok(None);
        }
        Ok(Some(files::read(&file)?).filter(|bytes| bytes.len() <= most_bytes))
    }

    /// `None` if nothing is there. Each folder on the way is looked at before it is entered.
    fn kind_of(&mut self, path: &str) -> Result<Option<FileType>, Problem> {
        let mut place = self.work.to_owned();
        let mut kind = None;
        for name in path.split('/') {
            self.looks_left = self.looks_left.checked_sub(1).ok_or(Problem::TooMuch)?;
            place.push(name);
            match place.symlink_metadata() {
                Ok(found) if found.is_file() || found.is_dir() => kind = Some(found.file_type()),
                Ok(_) => return Err(Problem::Link),
                // The compiler's path may be shorter than ours, and so work.
                Err(error) if error.kind() == ErrorKind::InvalidFilename => {
                    return Err(Problem::OddPath);
                }
                Err(_) => return Ok(None),
            }
        }
        Ok(kind)
    }
}
