//! The course's own assets. A page carries only those that its game names.

use super::{calls, files};
use std::cell::RefCell;
use std::path::{Path, PathBuf};

thread_local! {
    /// Each is fetched once, and kept to the end.
    static FETCHED: RefCell<Vec<(PathBuf, &'static [u8])>> = RefCell::default();
}

pub fn names_in(folder: &str) -> Vec<String> {
    files::names_in(&Path::new("built-in").join(folder))
}

pub fn read(folder: &str, name: &str) -> Option<&'static [u8]> {
    let path = Path::new("built-in").join(folder).join(name);
    FETCHED.with_borrow_mut(|fetched| {
        if let Some((_, bytes)) = fetched.iter().find(|(known, _)| *known == path) {
            return Some(*bytes);
        }
        let bytes: &[u8] = calls::read_file(&path.as_path().into()).bytes()?.leak();
        fetched.push((path, bytes));
        Some(bytes)
    })
}
