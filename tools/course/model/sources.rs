//! The source files of the programs in a package: the course, or a work folder.

use crate::base::bundle::{self, Bundle};
use crate::base::files;
use anyhow::Result;
use std::path::{Path, PathBuf};

/// Each `src/bin/NAME.rs` and `src/bin/NAME/main.rs`, except a module of one of the others.
pub fn programs_in(package: &Path) -> Vec<String> {
    let mut names = files_in(package);
    let text = |name: &String| files::read_text(&main_file(package, name)).unwrap_or_default();
    let modules: Vec<String> = names
        .iter()
        .flat_map(|name| modules_of(&text(name)))
        .collect();
    names.retain(|name| !modules.contains(name) || text(name).contains("fn main"));
    names
}

/// Whether a program may need files that are not among its sources.
pub fn reaches_out(sources: &Bundle) -> bool {
    let mut texts = sources.values().map(|bytes| String::from_utf8_lossy(bytes));
    texts.any(|text| text.contains("include") || text.contains("path ="))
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
    let folder = package.join("src").join("bin");
    let (file, in_folder) = (
        folder.join(format!("{name}.rs")),
        folder.join(name).join("main.rs"),
    );
    if !file.exists() && in_folder.exists() {
        in_folder
    } else {
        file
    }
}

/// A program's folder, or its file and the modules beside it, by their paths from the package.
pub fn paths_of(package: &Path, name: &str) -> Vec<(String, PathBuf)> {
    let main = main_file(package, name);
    let mut paths = vec![format!("src/bin/{name}")];
    if !main.ends_with(Path::new(name).join("main.rs")) {
        paths[0] += ".rs";
        for module in modules_of(&files::read_text(&main).unwrap_or_default()) {
            paths.extend([format!("src/bin/{module}.rs"), format!("src/bin/{module}")]);
        }
    }
    paths
        .iter()
        .flat_map(|path| bundle::walk(package, path))
        .collect()
}

pub fn of_program(package: &Path, name: &str) -> Result<Bundle> {
    files::read(&main_file(package, name))?;
    let paths = paths_of(package, name).into_iter();
    paths
        .map(|(name, path)| Ok((name, files::read(&path)?)))
        .collect()
}

/// `x`, for `src/bin/x.rs` and for `src/bin/x/main.rs`.
pub fn program_of(path: &str) -> Option<&str> {
    let inside = path.strip_prefix("src/bin/")?;
    inside
        .strip_suffix("/main.rs")
        .or(inside.strip_suffix(".rs"))
        .filter(|name| !name.contains('/'))
}

pub fn source_of(files: &Bundle, name: &str) -> Option<String> {
    let (_, bytes) = files
        .iter()
        .find(|(path, _)| program_of(path) == Some(name))?;
    Some(String::from_utf8_lossy(bytes).into_owned())
}

/// `room`, for each `mod room;`.
fn modules_of(source: &str) -> Vec<String> {
    let declared = |line: &str| {
        let rest = line
            .trim()
            .trim_start_matches("pub ")
            .strip_prefix("mod ")?;
        let name = rest.split_once(';')?.0.trim();
        // Anything else could be a path out of the folder.
        let is_name = !name.is_empty()
            && name
                .chars()
                .all(|letter| letter.is_alphanumeric() || letter == '_');
        is_name.then(|| name.to_owned())
    };
    source.lines().filter_map(declared).collect()
}
