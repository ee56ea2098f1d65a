//! Runs before the library is compiled. It watches neither `src/` nor `lessons/`, so that an edit
//! there does not run it again.

#[path = "build/advice.rs"]
mod advice;
#[path = "build/assets.rs"]
mod assets;
#[path = "build/probe.rs"]
mod probe;
#[path = "build/search.rs"]
mod search;

use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, io};

fn main() -> ExitCode {
    match prepare() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("\n{error}\n");
            ExitCode::FAILURE
        }
    }
}

fn prepare() -> io::Result<()> {
    let package = PathBuf::from(from_cargo("CARGO_MANIFEST_DIR"));
    let out = PathBuf::from(from_cargo("OUT_DIR"));
    assets::write_table(&out.join("built_in.rs"))?;

    let folder = search::tell_cargo(&package, &out)?;
    match probe::find_problem(folder.as_deref(), &out) {
        None => Ok(()),
        Some(problem) => Err(io::Error::other(advice::explain(&problem))),
    }
}

/// One of the variables that Cargo sets for every build script.
fn from_cargo(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

/// A variable that the user may set. Changing it runs this script again.
fn setting(name: &str) -> Option<std::ffi::OsString> {
    println!("cargo::rerun-if-env-changed={name}");
    env::var_os(name).filter(|value| !value.is_empty())
}

fn is_cross_build() -> bool {
    from_cargo("HOST") != from_cargo("TARGET")
}

fn target_is(system: &str) -> bool {
    from_cargo("CARGO_CFG_TARGET_OS") == system
}
