//! The Rust files of a learner's program, by number.

use super::code::Code;
use crate::base::file_set::FileSet;
use crate::base::files;
use std::cell::OnceCell;
use std::path::Path;

pub struct Files<'a> {
    pub sources: &'a FileSet,
    files: Vec<File<'a>>,
}

struct File<'a> {
    /// From the work folder.
    path: &'a str,
    text: &'a str,
    code: OnceCell<Code<'a>>,
}

impl<'a> Files<'a> {
    pub fn of(sources: &'a FileSet) -> Files<'a> {
        let mut files = Vec::new();
        for (path, bytes) in sources.iter().filter(|(path, _)| path.ends_with(".rs")) {
            if let Ok(text) = str::from_utf8(bytes) {
                let code = OnceCell::new();
                files.push(File { path, text, code });
            }
        }
        Files { sources, files }
    }

    pub fn count(&self) -> usize {
        self.files.len()
    }

    /// `shown` is the file's name in the compiler's messages.
    pub fn number_of(&self, shown: &str) -> Option<usize> {
        let shown = shown.replace('\\', "/");
        self.files
            .iter()
            .position(|file| shown.ends_with(file.path))
    }

    pub fn path(&self, file: usize) -> &'a str {
        self.files[file].path
    }

    pub fn text(&self, file: usize) -> &'a str {
        self.files[file].text
    }

    pub fn code(&self, file: usize) -> &Code<'a> {
        let File { text, code, .. } = &self.files[file];
        code.get_or_init(|| Code::of(text))
    }

    /// The names that `mod` could give the files.
    pub fn modules(&self) -> Vec<String> {
        let paths = self.files.iter().map(|file| Path::new(file.path));
        paths.map(files::stem).collect()
    }
}
