//! The compiler's own list of the files and variables that it read, which it calls dep-info.
//!
//! The list is in the style of a Makefile. A rule for each output names all the files. Then each
//! file has a line that ends with a colon, and each variable has a comment. The names are as the
//! compiler opened them, whatever `--remap-path-prefix` says, and only their spaces are escaped.

use std::path::{Component, Path, PathBuf};

/// The folders of a work folder that a program may be built from.
pub const OWN_FOLDERS: [&str; 2] = ["src", "assets"];
const VARIABLE: &str = "# env-dep:";

/// What a build may read.
pub struct Allowed<'a> {
    pub work: &'a Path,
    pub variables: Vec<&'a str>,
}

#[derive(Debug, PartialEq)]
pub enum Trespass {
    File,
    Variable,
}

/// The bytes in all the files of the list, if it names nothing but what is allowed.
pub fn check(list: &str, allowed: &Allowed) -> Result<u64, Trespass> {
    let mut names = Vec::new();
    let mut rules = Vec::new();
    for line in list.split('\n').filter(|line| !line.is_empty()) {
        if let Some(variable) = line.strip_prefix(VARIABLE) {
            // One that is not set has no `=`, and tells nothing.
            if let Some((name, _value)) = variable.split_once('=')
                && !allowed.variables.contains(&name)
            {
                return Err(Trespass::Variable);
            }
        } else if let Some(name) = line.strip_suffix(':') {
            names.push(name);
        } else {
            rules.push(line);
        }
    }
    // A name with a line break in it could hide a part of itself, but then the lines do not agree.
    let all_names = format!(": {}", names.join(" "));
    if rules.is_empty() || !rules.iter().all(|rule| rule.ends_with(&all_names)) {
        return Err(Trespass::File);
    }

    let mut bytes = 0;
    for name in names.iter().filter(|name| !is_echo(name, &names)) {
        let name = name.replace("\\ ", " ");
        bytes += allowed.size_of(Path::new(&name)).ok_or(Trespass::File)?;
    }
    Ok(bytes)
}

/// After `include_str!` of a file that is not text, the list also has the path as the source wrote
/// it. A path that was really opened starts at `src`, or at a root.
fn is_echo(name: &str, names: &[&str]) -> bool {
    let was_not_opened = match Path::new(name).components().next() {
        Some(Component::ParentDir | Component::CurDir) => true,
        Some(Component::Normal(first)) => first != "src",
        _ => false,
    };
    was_not_opened
        && names
            .iter()
            .any(|other| *other != name && other.ends_with(name))
}

impl Allowed<'_> {
    /// `None` unless it is a file in one of the [`OWN_FOLDERS`].
    pub fn size_of(&self, name: &Path) -> Option<u64> {
        let file = self.work.join(name);
        // First without the disk, since on Windows a path can lead to another computer.
        if !is_own(&without_dots(&file), &without_dots(self.work)) {
            return None;
        }
        let real_file = file.canonicalize().ok()?;
        if !is_own(&real_file, &self.work.canonicalize().ok()?) {
            return None;
        }
        Some(real_file.metadata().ok()?.len())
    }
}

fn is_own(file: &Path, work: &Path) -> bool {
    let mut folders = OWN_FOLDERS.iter();
    folders.any(|folder| file.starts_with(work.join(folder)))
}

fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir {
            plain.pop();
        } else {
            plain.push(part);
        }
    }
    plain
}
