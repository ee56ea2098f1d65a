//! The course's own assets. A page carries only those that its game names.

use super::{calls, files};
use std::path::Path;
use std::sync::LazyLock;

type File = (&'static str, &'static str, &'static [u8]);

/// Folder, file name and contents.
pub fn all() -> Vec<File> {
    static ALL: LazyLock<Vec<File>> = LazyLock::new(read);
    ALL.clone()
}

fn read() -> Vec<File> {
    let mut all: Vec<File> = Vec::new();
    let top = Path::new("built-in");
    for folder in files::names_in(top) {
        let folder: &str = folder.leak();
        for name in files::names_in(&top.join(folder)) {
            let path = top.join(folder).join(&name);
            let bytes = calls::read_file(&path.as_path().into()).bytes();
            all.push((folder, name.leak(), bytes.unwrap_or_default().leak()));
        }
    }
    all
}
