//! Runs before the library is compiled. It watches neither `src/` nor `lessons/`, so that an edit
//! there does not run it again.

mod advice;
mod assets;
mod cargo;
mod dlls;
mod printing;
mod probe;
mod search;

use cargo::from_cargo;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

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
    // The launchers set it when they build `course`.
    println!("cargo::rustc-check-cfg=cfg(launched, captures_printing)");
    assets::write_table(&out.join("built_in.rs"))?;

    // `course` builds each exercise with one call of the same compiler.
    pass_on("RUSTC", "ARCADE_RUSTC");
    pass_on("TARGET", "ARCADE_TARGET");
    pass_on("RUSTC_LINKER", "ARCADE_LINKER");
    pass_on("CARGO_ENCODED_RUSTFLAGS", "ARCADE_RUSTFLAGS");

    if from_cargo("CARGO_CFG_TARGET_FAMILY") == "wasm" {
        return printing::try_capture(&out);
    }
    let folder = search::tell_cargo(&package, &out)?;
    if let Some(problem) = probe::find_problem(folder.as_deref(), &out) {
        return Err(io::Error::other(advice::explain(&problem)));
    }
    Ok(())
}

/// Lets the package's code read one of Cargo's variables, with `env!` and our name for it.
fn pass_on(cargos_name: &str, our_name: &str) {
    println!("cargo::rustc-env={our_name}={}", from_cargo(cargos_name));
}
