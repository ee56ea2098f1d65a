//! Remembers what `grade` wrote, so that it knows which of those files a teacher has changed since.

use crate::base::files;
use anyhow::Result;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// They are kept in a hidden file beside the report.
pub struct Checksums {
    file: PathBuf,
    /// By each file's path from the report's folder.
    by_name: BTreeMap<String, Vec<u32>>,
}

impl Checksums {
    /// If they are lost, a CSV file counts as the teacher's, which loses nothing.
    pub fn beside(report: &Path) -> Checksums {
        let file = report.with_file_name(format!(".{}-checksums.json", files::stem(report)));
        let json = fs::read(&file).unwrap_or_default();
        Checksums {
            by_name: serde_json::from_slice(&json).unwrap_or_default(),
            file,
        }
    }

    /// `None` if `grade` does not remember writing this file.
    pub fn is_unchanged(&self, path: &Path) -> Option<bool> {
        let known = self.by_name.get(&self.name_of(path))?;
        Some(checksum_of(path).is_some_and(|checksum| known.contains(&checksum)))
    }

    /// Call this and `save` before the file is written. The file as it is now stays known too, in
    /// case the writing fails.
    pub fn add(&mut self, path: &Path, contents: &[u8]) {
        let mut known = vec![rawzip::crc32(contents)];
        known.extend(checksum_of(path));
        self.by_name.insert(self.name_of(path), known);
    }

    pub fn save(&self) -> Result<()> {
        files::write(&self.file, serde_json::to_vec(&self.by_name)?)
    }

    fn name_of(&self, path: &Path) -> String {
        let folder = self.file.parent().unwrap_or(&self.file);
        let name = path.strip_prefix(folder).unwrap_or(path);
        name.to_string_lossy().replace('\\', "/")
    }
}

fn checksum_of(path: &Path) -> Option<u32> {
    Some(rawzip::crc32(&fs::read(path).ok()?))
}
