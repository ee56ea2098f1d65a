//! The libraries of a game for Linux.

use super::names::{self, Libraries};
use crate::commands::share::output::output_of;
use crate::model::course::private_sdl;
use anyhow::{Result, bail, ensure};
use arcade::internal::message;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The C library, which works only with the loader of the machine that it is on.
const PARTS_OF_LIBC: [&str; 8] = [
    "libc",
    "libm",
    "libmvec",
    "libdl",
    "libpthread",
    "librt",
    "libresolv",
    "libutil",
];

/// SDL and its decoders go in `lib`. All that they need goes in `spare`, for a machine that lacks it.
pub fn needed_by(game: &Path) -> Result<Libraries> {
    let (sdl, mut spare): (Libraries, Libraries) = ldd(game)?
        .into_iter()
        .partition(|(name, _)| name.starts_with("libSDL"));
    ensure!(
        !sdl.is_empty(),
        message!("ldd did not list SDL2 among the game's libraries.")
    );

    let mut essential = sdl.clone();
    for (sdl_name, sdl_path) in &sdl {
        for (name, path) in names::mentioned_in(sdl_path)? {
            if must_be_packed(sdl_name, &name) && !spare.contains_key(&name) {
                spare.extend(ldd(&path)?);
                essential.insert(name, path);
            }
        }
    }
    spare.retain(|name, _| !essential.contains_key(name));

    let mut all = names::in_lib_folder(essential);
    for (name, path) in spare {
        // Each has a folder of its own, so that the launcher can choose them one by one.
        all.insert(format!("spare/{name}/{name}"), path);
    }
    Ok(all)
}

/// For a library that a part of SDL opens while it runs.
fn must_be_packed(part_of_sdl: &str, opened: &str) -> bool {
    if part_of_sdl.starts_with("libSDL2-") {
        // What SDL's core opens is the machine's own display and sound, unless it is sdl2-compat.
        opened.starts_with("libSDL3")
    } else {
        !is_part_of_libc(opened)
    }
}

fn is_part_of_libc(name: &str) -> bool {
    let stem = name.split(".so").next().unwrap_or_default();
    name.contains("ld-linux") || PARTS_OF_LIBC.contains(&stem)
}

fn ldd(program: &Path) -> Result<Libraries> {
    let mut ldd = Command::new("ldd");
    ldd.arg(program);
    if let Some(folder) = private_sdl() {
        ldd.env("LD_LIBRARY_PATH", folder);
    }
    let mut libraries = Libraries::new();
    // A line is `NAME => PATH (ADDRESS)`. A library that was not found has no address.
    for line in output_of(&mut ldd)?.lines() {
        let Some((name, place)) = line.trim().split_once(" => ") else {
            continue;
        };
        let Some((path, _address)) = place.rsplit_once(" (") else {
            bail!(message!(
                "the game needs {library}, which is missing. Run scripts/doctor.",
                library = name
            ));
        };
        if !is_part_of_libc(name) {
            libraries.insert(name.to_owned(), PathBuf::from(path));
        }
    }
    Ok(libraries)
}
