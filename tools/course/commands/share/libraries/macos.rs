//! The libraries of a game for macOS.

use super::names::{self, Libraries};
use crate::commands::share::output::output_of;
use crate::model::course::private_sdl;
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn needed_by(game: &Path) -> Result<Libraries> {
    Ok(names::in_lib_folder(follow_links(game, otool)?))
}

fn otool(file: &Path) -> Result<String> {
    output_of(Command::new("otool").arg("-L").arg(file))
}

/// `otool` lists only what one file needs, so each library that it names is asked in its turn.
pub fn follow_links(game: &Path, otool: impl Fn(&Path) -> Result<String>) -> Result<Libraries> {
    let mut libraries = Libraries::new();
    let mut waiting = vec![game.to_owned()];
    while let Some(file) = waiting.pop() {
        let mut found = Libraries::new();
        if file != game {
            found.extend(names::mentioned_in(&file)?);
        }
        found.extend(linked_to(&file, &otool(&file)?));
        found.retain(|name, _| !libraries.contains_key(name));
        waiting.extend(found.values().cloned());
        libraries.extend(found);
    }
    Ok(libraries)
}

/// The libraries in what `otool` said about `file`, without those of macOS itself.
fn linked_to(file: &Path, listing: &str) -> Libraries {
    let mut libraries = Libraries::new();
    for line in listing.lines() {
        let Some((wanted, _versions)) = line.trim().rsplit_once(" (") else {
            continue;
        };
        if wanted.starts_with("/usr/lib/") || wanted.starts_with("/System/") {
            continue;
        }
        let name = wanted.rsplit('/').next().unwrap_or_default();
        // A path such as `@rpath/NAME` is looked for beside the file that asks for it.
        let mut places = vec![PathBuf::from(wanted), file.with_file_name(name)];
        if let Some(folder) = private_sdl() {
            places.push(folder.join(name));
        }
        if let Some(path) = places.into_iter().find(|path| path.is_file()) {
            libraries.insert(name.to_owned(), path);
        }
    }
    libraries
}
