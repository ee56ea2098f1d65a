//! Points the linker, and later the running game, at an SDL that they would not find alone.

use crate::cargo::{from_cargo, is_cross_build, setting, target_is};
use crate::dlls;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Homebrew on Apple silicon, Homebrew on Intel, and MacPorts.
const MAC_FOLDERS: [&str; 3] = ["/opt/homebrew/lib", "/usr/local/lib", "/opt/local/lib"];
const CORE_LIBRARY_NAMES: [&str; 3] = ["libSDL2.so", "libSDL2.dylib", "SDL2.dll"];

/// Returns the first folder that was added to the linker's search path, if one was needed.
pub fn tell_cargo(package: &Path, out: &Path) -> io::Result<Option<PathBuf>> {
    let mut folders = Vec::new();
    if let Some(private) = private_folder(package)? {
        if target_is("windows") && from_cargo("CARGO_CFG_TARGET_ARCH") == "x86_64" {
            dlls::write_loader(&private, &out.join("loader"))?;
            folders.push(out.join("loader"));
        }
        folders.push(use_private_sdl(&private, &out.join("sdl"))?);
    } else if let Some(folder) = mac_folder() {
        folders.push(folder);
    }
    for folder in &folders {
        println!("cargo::rustc-link-search=native={}", folder.display());
    }
    Ok(folders.into_iter().next())
}

/// The libraries under `ARCADE_SDL_DIR`, or else under the package's `.sdl` folder.
fn private_folder(package: &Path) -> io::Result<Option<PathBuf>> {
    let Some(chosen) = setting("ARCADE_SDL_DIR") else {
        // The package's own SDL is for this machine.
        if is_cross_build() {
            return Ok(None);
        }
        return Ok(libraries_under(&package.join(".sdl")));
    };
    let prefix = package.join(chosen);
    match libraries_under(&prefix) {
        Some(folder) => Ok(Some(folder)),
        None => Err(io::Error::other(format!(
            "ARCADE_SDL_DIR is {}, but there is no SDL2 library in that folder or in its lib \
             folder.\nCorrect the variable, or unset it to use the system's SDL2.",
            prefix.display()
        ))),
    }
}

fn libraries_under(prefix: &Path) -> Option<PathBuf> {
    [prefix.join("lib"), prefix.join("lib64"), prefix.to_owned()]
        .into_iter()
        .find(|folder| core_library(folder).is_some())
}

fn core_library(folder: &Path) -> Option<PathBuf> {
    CORE_LIBRARY_NAMES
        .iter()
        .map(|name| folder.join(name))
        .find(|file| file.exists())
}

fn mac_folder() -> Option<PathBuf> {
    if !target_is("macos") || is_cross_build() {
        return None;
    }
    let mut folders = Vec::new();
    if let Some(prefix) = setting("HOMEBREW_PREFIX") {
        folders.push(Path::new(&prefix).join("lib"));
    }
    folders.extend(MAC_FOLDERS.map(PathBuf::from));
    folders
        .into_iter()
        .find(|folder| core_library(folder).is_some())
}

/// Makes the libraries appear at `stand_in`, inside the build folder. `cargo run` and `cargo test`
/// put only such folders on the loader's path, and do so for packages that depend on this one too.
fn use_private_sdl(libraries: &Path, stand_in: &Path) -> io::Result<PathBuf> {
    if let Some(core) = core_library(libraries) {
        println!("cargo::rerun-if-changed={}", core.display());
    }
    // For `course`, which starts programs that were built in other packages.
    let shown = libraries.display();
    println!("cargo::rustc-env=ARCADE_SDL_LIBRARY_DIR={shown}");
    if !target_is("windows") {
        // This package's own programs then run without Cargo. `-Wl,` would split at a comma.
        for argument in ["-Xlinker", "-rpath", "-Xlinker", &shown.to_string()] {
            println!("cargo::rustc-link-arg={argument}");
        }
    }
    link_or_copy(libraries, stand_in).map_err(|error| {
        io::Error::other(format!("Cannot use the SDL2 libraries in {shown}: {error}"))
    })?;
    Ok(stand_in.to_owned())
}

/// Links the whole folder, because each library looks beside itself for those that it needs.
#[cfg(unix)]
fn link_or_copy(libraries: &Path, stand_in: &Path) -> io::Result<()> {
    if stand_in.is_symlink() {
        fs::remove_file(stand_in)?;
    } else if stand_in.exists() {
        fs::remove_dir_all(stand_in)?;
    }
    std::os::unix::fs::symlink(libraries, stand_in)
}

/// Copies the files, because only an administrator may make links on Windows.
#[cfg(not(unix))]
fn link_or_copy(libraries: &Path, stand_in: &Path) -> io::Result<()> {
    fs::create_dir_all(stand_in)?;
    for entry in fs::read_dir(libraries)? {
        let entry = entry?;
        if !entry.path().is_file() {
            continue;
        }
        let copy = stand_in.join(entry.file_name());
        // A running game locks its DLLs, so a copy that is already right is left alone.
        let is_right = fs::read(&copy).ok() == Some(fs::read(entry.path())?);
        if !is_right {
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(())
}
