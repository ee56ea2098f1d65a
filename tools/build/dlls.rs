//! Makes a Windows program load SDL's DLLs by itself, at its first call into them.
//!
//! Windows would look for them before the program starts, only beside it and on the PATH, and in
//! some shells fail without a word. `cargo install` copies no DLL. So the linker is given
//! `loader.rs` in place of SDL's import libraries. Its own delay loading would need `dlltool`, which
//! Rust's GNU toolchain cannot run.

use crate::cargo::{LIBRARIES, rustc};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// How the functions of each of [`LIBRARIES`] begin.
const PREFIXES: [&str; 4] = ["SDL_", "IMG_", "Mix_", "TTF_"];

/// Writes the loader for the DLLs in `libraries` into `folder`, under each library's name.
pub fn write_loader(libraries: &Path, folder: &Path) -> io::Result<()> {
    let mut stubs = String::new();
    let mut present = Vec::new();
    for (library, prefix) in LIBRARIES.into_iter().zip(PREFIXES) {
        // The probe reports a DLL that is missing.
        let Ok(dll) = fs::read(libraries.join(format!("{library}.dll"))) else {
            continue;
        };
        present.push(library);
        for name in names_in(&dll, prefix) {
            stubs += &format!("sdl_function {name}\n");
        }
    }
    let rlib = compile_loader(&stubs, libraries, folder)?;
    for library in present {
        fs::copy(&rlib, folder.join(format!("{library}.lib")))?;
    }
    Ok(())
}

/// Lays `loader.rs` out in `folder`, with the two files that it includes. Gives the compiled file.
fn compile_loader(stubs: &str, libraries: &Path, folder: &Path) -> io::Result<PathBuf> {
    // Windows takes a path as UTF-16, with a zero at its end.
    let mut dll_folder: Vec<u16> = libraries.to_string_lossy().encode_utf16().collect();
    dll_folder.push(0);

    let source = folder.join("loader.rs");
    fs::create_dir_all(folder)?;
    fs::write(folder.join("functions.s"), stubs)?;
    fs::write(folder.join("folder.rs"), format!("&{dll_folder:?}"))?;
    fs::write(&source, include_str!("loader.rs"))?;

    let rlib = folder.join("loader.rlib");
    let mut rustc = rustc();
    rustc.args(["--crate-type=lib", "-O", "-Cembed-bitcode=no"]);
    let output = rustc.arg(&source).arg("-o").arg(&rlib).output()?;
    if !output.status.success() {
        let errors = String::from_utf8_lossy(&output.stderr);
        return Err(io::Error::other(errors.into_owned()));
    }
    Ok(rlib)
}

/// Every name that the DLL exports, and a few other words that look the same and are never called.
fn names_in<'a>(dll: &'a [u8], prefix: &str) -> BTreeSet<&'a str> {
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    dll.split(|byte| *byte == 0)
        .filter(|text| text.starts_with(prefix.as_bytes()) && text.iter().all(is_in_name))
        .filter_map(|text| str::from_utf8(text).ok())
        .collect()
}
