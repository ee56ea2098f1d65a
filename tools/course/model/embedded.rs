//! The copy of the course that is built into this program, for when it is installed.

use crate::base::file_set::{self, FileSet};
use anyhow::{Context, Result, bail};
use arcade::internal::message;
#[cfg(not(launched))]
use include_dir::include_dir;
use include_dir::{Dir, DirEntry};
use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};

/// Each name, with the contents of that file of the course.
macro_rules! include_files {
    ($($name:literal),*) => {
        &[$(($name, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $name)))),*]
    };
}

/// What a launcher builds has a checkout, and should not be built again for each edited lesson.
#[cfg(launched)]
macro_rules! include_dir {
    ($folder:literal) => {
        Dir::new("", &[])
    };
}

// The compiler reads these, not the build script, so a change in them rebuilds `course` and no game.
static FILES: &[(&str, &[u8])] = include_files![
    "ARCHITECTURE.md",
    "CHANGELOG.md",
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "README.md",
    "course",
    "course.cmd",
    "package-lock.json",
    "package.json"
];
static FOLDERS: &[(&str, Dir)] = &[
    ("assets", include_dir!("$CARGO_MANIFEST_DIR/assets")),
    ("docs", include_dir!("$CARGO_MANIFEST_DIR/docs")),
    ("examples", include_dir!("$CARGO_MANIFEST_DIR/examples")),
    ("lessons", include_dir!("$CARGO_MANIFEST_DIR/lessons")),
    ("po", include_dir!("$CARGO_MANIFEST_DIR/po")),
    ("scripts", include_dir!("$CARGO_MANIFEST_DIR/scripts")),
    ("src", include_dir!("$CARGO_MANIFEST_DIR/src")),
    ("tools", include_dir!("$CARGO_MANIFEST_DIR/tools")),
    ("web", include_dir!("$CARGO_MANIFEST_DIR/web")),
];

/// The text of `.gitignore`. It is not included as a file, since `cargo package` may leave hidden files out.
pub const IGNORED: &str =
    "/target/\n/work/\n/.sdl/\n/.tools/\n/.cargo/\n/*.zip\n/*.csv\n/class-report*\n";

/// Cargo's settings for a course on Windows.
pub const WINDOWS_LINKER: &str = include_str!("../../../scripts/lib/windows-linker.toml");

/// The course's files, for a `course` that has no checkout. Each release has a folder of its own
/// in the user's cache, and a file that a cleaner has removed from it comes back.
pub fn unpack() -> Result<PathBuf> {
    if cfg!(launched) {
        bail!(message!(
            "this copy of `course` works only in a checkout. `cargo install` makes one that \
             works anywhere."
        ));
    }
    let embedded = embedded_files();
    let root = cache_folder()?.join(file_set::fingerprint(&embedded));
    let mut missing = FileSet::new();
    for (name, bytes) in embedded {
        if !root.join(&name).exists() {
            missing.insert(name, bytes.to_vec());
        }
    }
    file_set::write_all(&root, &missing).context(message!(
        "could not unpack the course. Set XDG_CACHE_HOME to a folder that you can write in."
    ))?;
    Ok(root)
}

/// Is this a folder that [`unpack`] gave?
pub fn is_unpacked_in(root: &Path) -> bool {
    cache_folder().is_ok_and(|cache| root.parent() == Some(&cache))
}

/// The files and folders that make up a copy of the course.
pub fn names() -> Vec<&'static str> {
    let files = FILES.iter().map(|(name, _)| *name);
    let folders = FOLDERS.iter().map(|(name, _)| *name);
    files.chain(folders).collect()
}

/// Contents by their paths from the course's folder.
type EmbeddedFiles = BTreeMap<String, &'static [u8]>;

fn embedded_files() -> EmbeddedFiles {
    let mut all = EmbeddedFiles::new();
    for (name, bytes) in FILES {
        all.insert(name.to_string(), bytes);
    }
    for (name, folder) in FOLDERS {
        add_folder(&mut all, name, folder);
    }
    if cfg!(windows) {
        all.insert(".cargo/config.toml".into(), WINDOWS_LINKER.as_bytes());
    }
    all
}

/// `top` is the name in `FOLDERS` that this folder lies in. An entry's path starts below it.
fn add_folder(all: &mut EmbeddedFiles, top: &str, folder: &'static Dir) {
    for entry in folder.entries() {
        let name = format!("{top}/{}", entry.path().display()).replace('\\', "/");
        if name.split('/').any(file_set::is_ignored) {
            continue;
        }
        match entry {
            DirEntry::Dir(inner) => add_folder(all, top, inner),
            DirEntry::File(file) => {
                all.insert(name, file.contents());
            }
        }
    }
}

fn cache_folder() -> Result<PathBuf> {
    let usual = match env::consts::OS {
        "windows" => folder_in_variable("LOCALAPPDATA"),
        "macos" => env::home_dir().map(|home| home.join("Library/Caches")),
        _ => env::home_dir().map(|home| home.join(".cache")),
    };
    let Some(cache) = folder_in_variable("XDG_CACHE_HOME").or(usual) else {
        bail!(message!(
            "you seem to have no home folder. Set XDG_CACHE_HOME to a folder that you can write in."
        ));
    };
    Ok(cache.join("smiley-arcade"))
}

/// The path in an environment variable, if it is an absolute one.
fn folder_in_variable(name: &str) -> Option<PathBuf> {
    let path = env::var_os(name).map(PathBuf::from);
    path.filter(|path| path.is_absolute())
}
