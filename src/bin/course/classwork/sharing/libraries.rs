//! Finds the libraries that a game loads, apart from those that every system has.

use super::super::bundle;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Where each library is, by the name that it will have.
pub type Libraries = BTreeMap<String, PathBuf>;

/// Set if the course uses an SDL of its own, and not the system's.
pub const PRIVATE_SDL: Option<&str> = option_env!("ARCADE_SDL_LIBRARY_DIR");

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

/// By their places among the game's files, which `launcher.sh` relies on.
pub fn needed_by(game: &Path) -> Result<Libraries> {
    match env::consts::OS {
        "windows" => on_windows(),
        "macos" => Ok(in_lib(on_macos(game)?).collect()),
        _ => on_linux(game),
    }
}

fn in_lib(libraries: Libraries) -> impl Iterator<Item = (String, PathBuf)> {
    libraries
        .into_iter()
        .map(|(name, path)| (format!("lib/{name}"), path))
}

/// What a program prints, whether or not it succeeds.
pub fn output_of(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output = command
        .output()
        .with_context(|| format!("could not start {name}"))?;
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

fn on_linux(game: &Path) -> Result<Libraries> {
    let (mut essential, mut spare): (Libraries, Libraries) = ldd(game)?
        .into_iter()
        .partition(|(name, _)| name.starts_with("libSDL"));
    ensure!(
        !essential.is_empty(),
        "ldd did not list SDL2 among the game's libraries."
    );
    for (sdl, path) in essential.clone() {
        // What SDL's core opens is the machine's own display and sound, unless it is sdl2-compat.
        let is_wanted = |name: &str| !sdl.starts_with("libSDL2-") || name.starts_with("libSDL3");
        for (name, path) in named_in(&path)? {
            if is_wanted(&name) && !is_part_of_libc(&name) && !spare.contains_key(&name) {
                spare.extend(ldd(&path)?);
                essential.insert(name, path);
            }
        }
    }
    spare.retain(|name, _| !essential.contains_key(name));
    let spare = spare
        .into_iter()
        .map(|(name, path)| (format!("spare/{name}/{name}"), path));
    Ok(in_lib(essential).chain(spare).collect())
}

/// The neighbours that a library mentions. Some builds of SDL open their decoders only when a file
/// needs one, so ldd does not list them.
fn named_in(library: &Path) -> Result<Libraries> {
    let bytes = bundle::read(library)?;
    let texts = bytes
        .split(|byte| *byte == 0)
        .filter_map(|text| str::from_utf8(text).ok());
    let names =
        texts.filter(|text| text.starts_with("lib") && text.contains(".so") && !text.contains('/'));
    let found = names.map(|name| (name.to_owned(), library.with_file_name(name)));
    Ok(found.filter(|(_, path)| path.is_file()).collect())
}

fn is_part_of_libc(name: &str) -> bool {
    name.contains("ld-linux")
        || PARTS_OF_LIBC.contains(&name.split(".so").next().unwrap_or_default())
}

fn ldd(program: &Path) -> Result<Libraries> {
    let mut ldd = Command::new("ldd");
    ldd.arg(program)
        .envs(PRIVATE_SDL.map(|folder| ("LD_LIBRARY_PATH", folder)));
    let mut libraries = Libraries::new();
    for line in output_of(&mut ldd)?.lines() {
        let Some((name, rest)) = line.trim().split_once(" => ") else {
            continue;
        };
        ensure!(
            rest != "not found",
            "the game needs {name}, which is missing. Run scripts/doctor."
        );
        if !is_part_of_libc(name) {
            let path = rest.rsplit_once(" (").map_or(rest, |(path, _)| path);
            libraries.insert(name.to_owned(), path.into());
        }
    }
    Ok(libraries)
}

fn on_macos(game: &Path) -> Result<Libraries> {
    let (mut libraries, mut waiting) = (Libraries::new(), vec![game.to_owned()]);
    while let Some(user) = waiting.pop() {
        for line in output_of(Command::new("otool").arg("-L").arg(&user))?.lines() {
            let Some((wanted, _)) = line.trim().rsplit_once(" (") else {
                continue;
            };
            let name = wanted.rsplit('/').next().unwrap_or_default();
            // A path such as `@rpath/NAME` is looked for beside the library that asks for it.
            let places = [
                Some(wanted.into()),
                Some(user.with_file_name(name)),
                PRIVATE_SDL.map(|folder| Path::new(folder).join(name)),
            ];
            let path = places
                .into_iter()
                .flatten()
                .find(|path: &PathBuf| path.is_file());
            let is_wanted = !wanted.starts_with("/usr/lib/")
                && !wanted.starts_with("/System/")
                && !libraries.contains_key(name);
            if let Some(path) = path.filter(|_| is_wanted) {
                libraries.insert(name.to_owned(), path.clone());
                waiting.push(path);
            }
        }
    }
    Ok(libraries)
}

fn on_windows() -> Result<Libraries> {
    let folder =
        PRIVATE_SDL.context("SDL2's DLLs are in no known folder. Set ARCADE_SDL_DIR to it.")?;
    let all = bundle::children(Path::new(folder)).into_iter();
    Ok(all
        .filter(|(name, _)| name.to_lowercase().ends_with(".dll"))
        .collect())
}
