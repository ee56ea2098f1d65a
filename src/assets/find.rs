//! Finds the file that a name such as "smiley" or "cat.png" stands for.

use super::disk;
use crate::values::limits::{MEDIA_BYTES, TEXT_BYTES};
use crate::values::words::{did_you_mean, quoted};
use anyhow::{Result, bail};
use std::borrow::Cow;
use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// Folder, file name and contents of everything in the course's own `assets`.
static BUILT_IN: &[(&str, &str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Picture,
    Sound,
    Font,
    Text,
}

/// The contents of a file that was found.
pub struct Source {
    /// What to call it in a message.
    pub label: String,
    pub bytes: Cow<'static, [u8]>,
}

impl Source {
    pub fn is_built_in(&self) -> bool {
        matches!(self.bytes, Cow::Borrowed(_))
    }
}

impl Kind {
    fn noun(self) -> &'static str {
        match self {
            Kind::Picture => "picture",
            Kind::Sound => "sound",
            Kind::Font => "font",
            Kind::Text => "text file",
        }
    }

    /// The endings that are tried on a bare name. Those that cannot be read are here too, so
    /// that the loader can say what to convert them to.
    fn endings(self) -> &'static [&'static str] {
        match self {
            Kind::Picture => &[
                "png", "jpg", "jpeg", "jfif", "bmp", "gif", "webp", "tif", "tiff", "svg", "avif",
                "heic",
            ],
            Kind::Sound => &["wav", "ogg", "mp3", "flac", "opus", "aiff", "m4a", "aac"],
            Kind::Font => &["ttf", "otf"],
            Kind::Text => &["txt"],
        }
    }

    /// A file's name without its ending, if the ending belongs to this kind.
    pub fn stem(self, file_name: &str) -> Option<&str> {
        let (stem, ending) = file_name.rsplit_once('.')?;
        self.endings()
            .contains(&ending.to_lowercase().as_str())
            .then_some(stem)
    }

    fn built_in(self) -> Vec<(&'static str, &'static [u8])> {
        let wanted = match self {
            Kind::Picture => "pictures",
            Kind::Sound => "sounds",
            Kind::Text => "rooms",
            Kind::Font => return vec![("sans.ttf", dejavu::sans::regular())],
        };
        let of_this_kind = BUILT_IN.iter().filter(|(folder, ..)| *folder == wanted);
        of_this_kind
            .map(|(_, name, bytes)| (*name, *bytes))
            .collect()
    }
}

/// Where a learner's own files may be, best first. `course` sets the first variable, and
/// `cargo run` the second.
fn own_folders() -> Vec<PathBuf> {
    let program = env::current_exe().ok();
    let folders = [
        env::var_os("ARCADE_ASSETS").map(PathBuf::from),
        env::var_os("CARGO_MANIFEST_DIR").map(|package| Path::new(&package).join("assets")),
        program.map(|program| program.with_file_name("assets")),
        Some(PathBuf::from("assets")),
    ];
    folders.into_iter().flatten().collect()
}

pub fn read(kind: Kind, path: &Path) -> Result<Source> {
    let limit = if kind == Kind::Text {
        TEXT_BYTES
    } else {
        MEDIA_BYTES
    };
    let bytes = disk::read(path, &format!("a {}", kind.noun()), limit)?;
    Ok(Source {
        label: path.display().to_string(),
        bytes: bytes.into(),
    })
}

/// Looks in the learner's `assets` folders, then among the built-in files. A name that looks like
/// a path is tried as one first; a bare name only last, since a game may be called like its hero.
pub fn find(kind: Kind, name: &OsStr) -> Result<Source> {
    let path = Path::new(name);
    let looks_like_a_path = path.extension().is_some() || path.components().count() > 1;
    if looks_like_a_path && path.exists() {
        return read(kind, path);
    }
    let wanted = path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let is_wanted = |file_name: &str| {
        let file_name = file_name.to_lowercase();
        file_name == wanted || kind.stem(&file_name) == Some(&wanted)
    };
    let subfolder = path.parent().unwrap_or(Path::new(""));
    // "assets/cat.png" must not depend on the folder that the game was started from.
    let subfolder = subfolder.strip_prefix("assets").unwrap_or(subfolder);
    let mut known = Vec::new();
    for folder in own_folders()
        .iter()
        .filter_map(|folder| disk::existing(folder, subfolder))
    {
        for file_name in disk::names_in(&folder) {
            if is_wanted(&file_name) && folder.join(&file_name).is_file() {
                return read(kind, &folder.join(file_name));
            }
            known.extend(kind.stem(&file_name).map(str::to_owned));
        }
    }
    for (file_name, bytes) in kind.built_in() {
        if is_wanted(file_name) && subfolder.as_os_str().is_empty() {
            return Ok(Source {
                label: file_name.to_owned(),
                bytes: bytes.into(),
            });
        }
        known.extend(kind.stem(file_name).map(str::to_owned));
    }
    if path.exists() {
        return read(kind, path);
    }
    let hint = did_you_mean(
        kind.stem(&wanted).unwrap_or(&wanted),
        known.iter().map(String::as_str),
    );
    let shown = if looks_like_a_path {
        path.display().to_string()
    } else {
        quoted(&name.to_string_lossy())
    };
    bail!(
        "there is no {} {shown}.{hint} Check the spelling, or put the file in your assets folder.",
        kind.noun()
    )
}
