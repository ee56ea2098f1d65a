//! Makes a Windows program load SDL's DLLs by itself, at its first call into them.
//!
//! Windows would look for them before the program starts, only beside it and on the PATH, and in
//! some shells fail without a word. `cargo install` copies no DLL. So the linker is given
//! `loader.rs` in place of SDL's import libraries. Its own delay loading would need `dlltool`, which
//! Rust's GNU toolchain cannot run.

use crate::cargo::{LIBRARIES, rustc};
use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, io};

/// How the functions of each of [`LIBRARIES`] begin.
const PREFIXES: [&str; 4] = ["SDL_", "IMG_", "Mix_", "TTF_"];

/// Writes the loader for the DLLs in `libraries` into `folder`, under each library's name.
pub fn write_loader(libraries: &Path, folder: &Path) -> io::Result<()> {
    let (mut stubs, mut present) = (String::new(), Vec::new());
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
    let remembered = libraries.to_string_lossy();
    let remembered: Vec<u16> = remembered.encode_utf16().chain([0]).collect();
    fs::create_dir_all(folder)?;
    fs::write(folder.join("functions.s"), stubs)?;
    fs::write(folder.join("folder.rs"), format!("&{remembered:?}"))?;
    fs::write(folder.join("loader.rs"), include_str!("loader.rs"))?;

    let mut rustc = rustc();
    rustc.args(["--crate-type=lib", "-O", "-Cembed-bitcode=no"]);
    rustc.arg(folder.join("loader.rs")).arg("-o");
    let compiled = rustc.arg(folder.join("loader.rlib")).output()?;
    if !compiled.status.success() {
        let said = String::from_utf8_lossy(&compiled.stderr);
        return Err(io::Error::other(said.into_owned()));
    }
    for library in present {
        let copy = folder.join(format!("{library}.lib"));
        fs::copy(folder.join("loader.rlib"), copy)?;
    }
    Ok(())
}

/// Every name that the DLL exports, and a few other words that look the same and are never called.
fn names_in<'a>(dll: &'a [u8], prefix: &str) -> BTreeSet<&'a str> {
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    dll.split(|byte| *byte == 0)
        .filter(|text| text.starts_with(prefix.as_bytes()) && text.iter().all(is_in_name))
        .filter_map(|text| str::from_utf8(text).ok())
        .collect()
}
