//! Finds the file that a name such as "smiley" or "cat.png" stands for.

use super::disk;
use crate::platform::{built_in, files};
use crate::values::limits::{MEDIA_BYTES, TEXT_BYTES};
use crate::values::words::{old_did_you_mean, quoted};
use anyhow::{Result, bail};
use std::borrow::Cow;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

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
            Kind::Sound => &[
                "wav", "ogg", "mp3", "flac", "opus", "aiff", "aif", "aifc", "m4a", "aac",
            ],
            Kind::Font => &["ttf", "otf", "ttc"],
            Kind::Text => &["txt", "csv", "tsv"],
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
            Kind::Font => "fonts",
        };
        let of_this_kind = built_in::all()
            .into_iter()
            .filter(|(folder, ..)| *folder == wanted);
        of_this_kind.map(|(_, name, bytes)| (name, bytes)).collect()
    }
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
    // Windows parts folders with a backslash, and a game made there must run anywhere.
    let slashed = name.to_str().map(|name| name.replace('\\', "/"));
    let path = match &slashed {
        Some(slashed) if !files::exists(name.as_ref()) => Path::new(slashed),
        _ => Path::new(name),
    };
    let looks_like_a_path = path.extension().is_some() || path.components().count() > 1;
    if looks_like_a_path && files::exists(path) {
        return read(kind, path);
    }
    let wanted = disk::comparable(&path.file_name().unwrap_or_default().to_string_lossy());
    let is_wanted = |file_name: &str| {
        let file_name = disk::comparable(file_name);
        file_name == wanted || kind.stem(&file_name) == Some(&wanted)
    };
    let subfolder = path.parent().unwrap_or(Path::new(""));
    // "assets/cat.png" must not depend on the folder that the game was started from.
    let subfolder = subfolder.strip_prefix("assets").unwrap_or(subfolder);
    let mut known = Vec::new();
    for folder in files::asset_folders()
        .iter()
        .filter_map(|folder| disk::existing(folder, subfolder))
    {
        for file_name in files::names_in(&folder) {
            if is_wanted(&file_name) && files::is_file(&folder.join(&file_name)) {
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
    if let Some(path) = disk::existing(Path::new(""), path) {
        return read(kind, &path);
    }
    let hint = old_did_you_mean(
        kind.stem(&wanted).unwrap_or(&wanted),
        known.iter().map(String::as_str),
    );
    let shown = if looks_like_a_path {
        path.display().to_string()
    } else {
        quoted(&name.to_string_lossy())
    };
    let mut searched = Vec::new();
    for folder in files::asset_folders() {
        let file = files::real_name(&folder.join(subfolder).join(&wanted));
        let folder = file.as_deref().and_then(Path::parent).unwrap_or(&folder);
        let folder = folder.display().to_string();
        if !searched.contains(&folder) {
            searched.push(folder);
        }
    }
    bail!(
        "there is no {} {shown}.{hint} Check the spelling, or put the file in one of the folders \
         that were searched: {}",
        kind.noun(),
        searched.join(", ")
    )
}

/// Every file of this kind in the learner's `assets` folders.
pub fn own_files(kind: Kind) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for folder in files::asset_folders() {
        for name in files::names_in(&folder) {
            found.extend(kind.stem(&name).map(|_| folder.join(&name)));
        }
    }
    found
}
