//! Finds the libraries that a game loads, apart from those that every system has.

use crate::base::bundle;
use crate::base::files;
use crate::model::course::private_sdl;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Where each library is, by the name that it will have.
pub type Libraries = BTreeMap<String, PathBuf>;

/// What a program from Visual Studio's linker needs, and a new Windows lacks.
const VISUAL_C: &str = "vcruntime140.dll";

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
        "windows" => on_windows(game),
        "macos" => {
            let otool = |file: &Path| output_of(Command::new("otool").arg("-L").arg(file));
            Ok(in_lib(on_macos(game, otool)?).collect())
        }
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

/// The libraries that a library mentions, from its own folder or the `lib` of one above it. SDL opens
/// some only while it runs, such as its decoders and SDL3, so ldd and otool do not list them.
fn named_in(library: &Path) -> Result<Libraries> {
    let bytes = files::read(library)?;
    let texts = bytes
        .split(|byte| *byte == 0)
        .filter_map(|text| str::from_utf8(text).ok());
    // A linker may keep a name only as the end of a longer text.
    let names = texts.map(|text| text.trim_start_matches("@loader_path/"));
    let names = names.filter(|name| name.starts_with("lib") && !name.contains('/'));
    let place = |name: &str| {
        // Homebrew gives each package a folder, and links them all into the `lib` above.
        let above = library.ancestors().filter(|_| name.ends_with(".dylib"));
        let above = above.map(|folder| folder.join("lib").join(name));
        let mut places = [library.with_file_name(name)].into_iter().chain(above);
        Some((name.to_owned(), places.find(|path| path.is_file())?))
    };
    let names = names.filter(|name| name.contains(".so") || name.ends_with(".dylib"));
    Ok(names.filter_map(place).collect())
}

fn is_part_of_libc(name: &str) -> bool {
    name.contains("ld-linux")
        || PARTS_OF_LIBC.contains(&name.split(".so").next().unwrap_or_default())
}

fn ldd(program: &Path) -> Result<Libraries> {
    let mut ldd = Command::new("ldd");
    ldd.arg(program)
        .envs(private_sdl().map(|folder| ("LD_LIBRARY_PATH", folder)));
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

fn on_macos(game: &Path, otool: impl Fn(&Path) -> Result<String>) -> Result<Libraries> {
    let (mut libraries, mut waiting) = (Libraries::new(), vec![game.to_owned()]);
    while let Some(user) = waiting.pop() {
        let mut found = Libraries::new();
        if user != game {
            found = named_in(&user)?;
        }
        for line in otool(&user)?.lines() {
            let Some((wanted, _)) = line.trim().rsplit_once(" (") else {
                continue;
            };
            let name = wanted.rsplit('/').next().unwrap_or_default();
            // A path such as `@rpath/NAME` is looked for beside the library that asks for it.
            let mut places = vec![wanted.into(), user.with_file_name(name)];
            places.extend(private_sdl().map(|folder| folder.join(name)));
            if !wanted.starts_with("/usr/lib/") && !wanted.starts_with("/System/") {
                let path = places.into_iter().find(|path| path.is_file());
                found.extend(path.map(|path| (name.to_owned(), path)));
            }
        }
        found.retain(|name, _| !libraries.contains_key(name));
        waiting.extend(found.values().cloned());
        libraries.extend(found);
    }
    Ok(libraries)
}

fn on_windows(game: &Path) -> Result<Libraries> {
    let folder =
        private_sdl().context("SDL2's DLLs are in no known folder. Set ARCADE_SDL_DIR to it.")?;
    let system = Path::new(&env::var_os("SystemRoot").unwrap_or_default()).join("System32");
    dlls_for(game, &folder, &system)
}

fn dlls_for(game: &Path, sdl: &Path, system: &Path) -> Result<Libraries> {
    let mut dlls: Libraries = bundle::children(sdl)
        .into_iter()
        .filter(|(name, _)| name.to_lowercase().ends_with(".dll"))
        .collect();
    let mut needs_visual_c = false;
    for file in dlls.values().map(PathBuf::as_path).chain([game]) {
        let bytes = files::read(file)?;
        let mut texts = bytes.split(|byte| *byte == 0);
        needs_visual_c |= texts.any(|text| text.eq_ignore_ascii_case(VISUAL_C.as_bytes()));
    }
    if needs_visual_c && !sdl.join(VISUAL_C).exists() {
        dlls.insert(VISUAL_C.into(), system.join(VISUAL_C));
    }
    Ok(dlls)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Pretend programs and libraries, which hold only the names that real ones would.
    fn lay_out(test: &str, all: &[(&str, &str)]) -> PathBuf {
        let folder = env::temp_dir().join(format!("arcade-{test}-{}", std::process::id()));
        for (name, contents) in all {
            files::write(&folder.join(name), contents).unwrap();
        }
        folder
    }

    #[test]
    #[cfg(unix)]
    fn a_mac_game_takes_the_sdl3_that_homebrews_sdl2_opens() {
        let sdl2 = "opt/sdl2-compat/lib/libSDL2-2.0.0.dylib";
        let brew = lay_out(
            "mac",
            &[
                (sdl2, "\0@loader_path/libSDL3.dylib\0libabsent.dylib\0"),
                ("lib/libSDL3.dylib", ""),
                ("lib/libusb.dylib", ""),
                ("lib/libunused.dylib", ""),
            ],
        );
        let otool = |file: &Path| {
            let needed = match &*files::stem(file) {
                "game" => brew.join(sdl2),
                "libSDL3" => "@rpath/libusb.dylib".into(),
                _ => "/usr/lib/libSystem.B.dylib".into(),
            };
            let (file, needed) = (file.display(), needed.display());
            Ok(format!("{file}:\n\t{needed} (compatibility version 1)\n"))
        };
        let found = on_macos(Path::new("game"), otool).unwrap();
        let wanted = ["libSDL2-2.0.0.dylib", "libSDL3.dylib", "libusb.dylib"];
        assert_eq!(Vec::from_iter(found.keys()), wanted);
        std::fs::remove_dir_all(brew).unwrap();
    }

    #[test]
    fn only_a_game_from_visual_studios_linker_takes_its_runtime() {
        let folder = lay_out(
            "windows",
            &[
                ("sdl/SDL2.dll", "\0KERNEL32.dll\0"),
                ("sdl/SDL2.lib", ""),
                ("gnu.exe", "\0msvcrt.dll\0"),
                ("msvc.exe", "\0VCRUNTIME140.dll\0"),
            ],
        );
        let names = |game| {
            let dlls = dlls_for(&folder.join(game), &folder.join("sdl"), &folder).unwrap();
            Vec::from_iter(dlls.into_keys())
        };
        assert_eq!(names("gnu.exe"), ["SDL2.dll"]);
        assert_eq!(names("msvc.exe"), ["SDL2.dll", VISUAL_C]);
        std::fs::remove_dir_all(folder).unwrap();
    }
}
