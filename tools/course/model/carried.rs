//! The copy of the course that this program carries, for when it is installed.

use crate::base::bundle;
use anyhow::{Context, Result, ensure};
#[cfg(not(launched))]
use include_dir::include_dir;
use include_dir::{Dir, DirEntry};
use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};

macro_rules! carried {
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
static FILES: &[(&str, &[u8])] = carried![
    "ARCHITECTURE.md",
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
    ("scripts", include_dir!("$CARGO_MANIFEST_DIR/scripts")),
    ("src", include_dir!("$CARGO_MANIFEST_DIR/src")),
    ("tools", include_dir!("$CARGO_MANIFEST_DIR/tools")),
    ("web", include_dir!("$CARGO_MANIFEST_DIR/web")),
];

/// Not carried as a file, since `cargo package` may leave hidden files out.
pub const IGNORED: &str =
    "/target/\n/work/\n/.sdl/\n/.tools/\n/.cargo/\n/*.zip\n/*.csv\n/class-report*\n";

/// Cargo's settings for a course on Windows.
pub const WINDOWS_LINKER: &str = include_str!("../../../scripts/lib/windows-linker.toml");

/// The course's files, for a `course` that has no checkout. Each release has a folder of its own
/// in the user's cache, and a file that a cleaner has removed from it comes back.
pub fn unpack() -> Result<PathBuf> {
    ensure!(
        !cfg!(launched),
        "this copy of `course` works only in a checkout. `cargo install` makes one that works anywhere."
    );
    let mut carried = carried_files();
    if cfg!(windows) {
        carried.insert(".cargo/config.toml".into(), WINDOWS_LINKER.as_bytes());
    }
    let root = cache_folder()?.join(bundle::fingerprint(&carried));
    let absent = carried
        .into_iter()
        .filter(|(name, _)| !root.join(name).exists());
    bundle::write_all(
        &root,
        &absent.map(|(name, bytes)| (name, bytes.to_vec())).collect(),
    )
    .context("could not unpack the course. Set XDG_CACHE_HOME to a folder that you can write in")?;
    Ok(root)
}

/// Is this a folder that [`unpack`] gave?
pub fn is_unpacked_in(root: &Path) -> bool {
    cache_folder().is_ok_and(|cache| root.parent() == Some(&cache))
}

/// The files and folders that make up a copy of the course.
pub fn names() -> Vec<&'static str> {
    let folders = FOLDERS.iter().map(|(name, _)| *name);
    FILES.iter().map(|(name, _)| *name).chain(folders).collect()
}

fn carried_files() -> BTreeMap<String, &'static [u8]> {
    let mut all: BTreeMap<_, _> = FILES
        .iter()
        .map(|(name, bytes)| (name.to_string(), *bytes))
        .collect();
    let mut waiting: Vec<_> = FOLDERS.iter().map(|(top, folder)| (top, folder)).collect();
    while let Some((top, folder)) = waiting.pop() {
        for entry in folder.entries() {
            let name = format!("{top}/{}", entry.path().display()).replace('\\', "/");
            match entry {
                _ if name.split('/').any(bundle::is_litter) => {}
                DirEntry::Dir(inner) => waiting.push((top, inner)),
                DirEntry::File(file) => drop(all.insert(name, file.contents())),
            }
        }
    }
    all
}

fn cache_folder() -> Result<PathBuf> {
    let setting = |name| {
        env::var_os(name)
            .map(PathBuf::from)
            .filter(|path| path.is_absolute())
    };
    let usual = match env::consts::OS {
        "windows" => setting("LOCALAPPDATA"),
        "macos" => env::home_dir().map(|home| home.join("Library/Caches")),
        _ => env::home_dir().map(|home| home.join(".cache")),
    };
    let cache = setting("XDG_CACHE_HOME").or(usual).context(
        "you seem to have no home folder. Set XDG_CACHE_HOME to a folder that you can write in.",
    )?;
    Ok(cache.join("smiley-arcade"))
}
