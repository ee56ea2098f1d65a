//! The source files of the programs in a package: the course, or a work folder.

use crate::base::file_set::{self, FileSet};
use crate::base::files;
use crate::syntax::{self, Outline};
use anyhow::Result;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// Each `src/bin/NAME.rs` and `src/bin/NAME/main.rs`, except a module of one of the others.
pub fn programs_in(package: &Path) -> Vec<String> {
    let mut names = files_in(package);
    let mut modules = BTreeSet::new();
    for name in &names {
        if !is_folder(package, name) {
            modules.extend(syntax::declared_modules(&main_text(package, name)));
        }
    }
    names.retain(|name| !modules.contains(name) || syntax::has_main(&main_text(package, name)));
    names
}

/// Whether a program may need files that are not among its sources.
pub fn reaches_out(sources: &FileSet) -> bool {
    sources.values().any(|bytes| {
        let source = String::from_utf8_lossy(bytes);
        Outline::may_reach_out(&source) && Outline::of(&source).reaches_out
    })
}

/// All that Cargo, left to itself, would take for programs.
pub fn files_in(package: &Path) -> Vec<String> {
    let paths = files::entries(&package.join("src").join("bin"));
    let mut names: Vec<String> = paths.iter().map(|path| files::stem(path)).collect();
    names.retain(|name| !name.starts_with('.') && main_file(package, name).is_file());
    names.sort();
    names.dedup();
    names
}

/// The file with a program's `main`, or where it would go.
pub fn main_file(package: &Path, name: &str) -> PathBuf {
    let programs = package.join("src").join("bin");
    let alone = programs.join(format!("{name}.rs"));
    let in_folder = programs.join(name).join("main.rs");
    if !alone.exists() && in_folder.exists() {
        in_folder
    } else {
        alone
    }
}

/// A program's folder, or its file and the modules beside it, by their paths from the package.
pub fn paths_of(package: &Path, name: &str) -> Vec<(String, PathBuf)> {
    if is_folder(package, name) {
        return file_set::walk(package, &format!("src/bin/{name}"));
    }
    let mut paths = file_set::walk(package, &format!("src/bin/{name}.rs"));
    for module in syntax::declared_modules(&main_text(package, name)) {
        // Even a look at `com1.rs` would open the device.
        if cfg!(windows) && files::is_windows_device(&module) {
            continue;
        }
        paths.extend(file_set::walk(package, &format!("src/bin/{module}.rs")));
        paths.extend(file_set::walk(package, &format!("src/bin/{module}")));
    }
    paths
}

pub fn of_program(package: &Path, name: &str) -> Result<FileSet> {
    // A missing main file is an error, and not a program with no files.
    files::read(&main_file(package, name))?;
    let mut sources = FileSet::new();
    for (file, path) in paths_of(package, name) {
        sources.insert(file, files::read(&path)?);
    }
    Ok(sources)
}

/// `x`, for `src/bin/x.rs` and for `src/bin/x/main.rs`.
pub fn program_of(path: &str) -> Option<&str> {
    let inside = path.strip_prefix("src/bin/")?;
    inside
        .strip_suffix("/main.rs")
        .or(inside.strip_suffix(".rs"))
        .filter(|name| !name.contains('/'))
}

/// The text of a program's main file, if it is among these.
#[cfg(feature = "teacher")]
pub fn source_of(files: &FileSet, name: &str) -> Option<String> {
    let (_, bytes) = files
        .iter()
        .find(|(path, _)| program_of(path) == Some(name))?;
    Some(String::from_utf8_lossy(bytes).into_owned())
}

/// Is it `NAME/main.rs`? Then its modules are inside its folder.
fn is_folder(package: &Path, name: &str) -> bool {
    main_file(package, name).ends_with(Path::new(name).join("main.rs"))
}

fn main_text(package: &Path, name: &str) -> String {
    files::read_text(&main_file(package, name)).unwrap_or_default()
}
