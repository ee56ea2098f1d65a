//! Rust's standard library for browsers, as an offline kit carries it. It is the same on every
//! system, but only the version of Rust that it came from can read it.

use crate::base::file_set::{self, FileSet};
use crate::base::files;
use crate::model::course::Course;
use anyhow::Result;
use std::path::{Path, PathBuf};

/// From the course's folder. It is laid out as Rust's own folder is, so `--sysroot` takes it.
const FOLDER: &str = ".tools/browser-target";
const VERSION_FILE: &str = "rust-version.txt";
/// A Rust from a system's packages may keep these elsewhere, so the notice names the licences too.
const LICENCES: [&str; 2] = [
    "share/doc/rust/COPYRIGHT-library.html",
    "share/doc/rust/licenses",
];
const NOTICE: &str = include_str!("kit_target_notice.txt");

pub fn sysroot(course: &Course) -> PathBuf {
    course.root.join(FOLDER)
}

/// `None` if this course is not a kit that has the target.
pub fn rust_version(course: &Course) -> Option<String> {
    let text = files::read_text(&sysroot(course).join(VERSION_FILE)).ok()?;
    Some(text.trim().to_owned())
}

/// The target's `libraries`, and the licences of the Rust at `sysroot`, by their paths in a kit.
pub fn gather(
    target: &str,
    sysroot: &Path,
    libraries: &Path,
    rust_version: &str,
) -> Result<FileSet> {
    let mut all = file_set::gather(sysroot, &LICENCES)?;
    for (name, path) in file_set::children(libraries) {
        if path.is_file() {
            all.insert(
                format!("lib/rustlib/{target}/lib/{name}"),
                files::read(&path)?,
            );
        }
    }
    all.insert("NOTICE.txt".into(), NOTICE.into());
    all.insert(VERSION_FILE.into(), format!("{rust_version}\n").into());
    Ok(file_set::inside(FOLDER, all).collect())
}
