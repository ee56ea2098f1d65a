//! What Cargo tells a build script.

use std::env;
use std::ffi::OsString;
use std::process::Command;

/// What Cargo will link each game with.
pub const LIBRARIES: [&str; 4] = ["SDL2", "SDL2_image", "SDL2_mixer", "SDL2_ttf"];

/// One of the variables that Cargo sets for every build script.
pub fn from_cargo(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

/// A variable that the user may set. Changing it runs this script again.
pub fn setting(name: &str) -> Option<OsString> {
    println!("cargo::rerun-if-env-changed={name}");
    env::var_os(name).filter(|value| !value.is_empty())
}

pub fn is_cross_build() -> bool {
    from_cargo("HOST") != from_cargo("TARGET")
}

pub fn target_is(system: &str) -> bool {
    from_cargo("CARGO_CFG_TARGET_OS") == system
}

/// The compiler, set up as Cargo sets it up for a game.
pub fn rustc() -> Command {
    let mut rustc = Command::new(from_cargo("RUSTC"));
    rustc.args(["--edition=2024", "--target", &from_cargo("TARGET")]);
    // Cargo puts the character 0x1f between the flags.
    let flags = from_cargo("CARGO_ENCODED_RUSTFLAGS");
    rustc.args(flags.split('\x1f').filter(|flag| !flag.is_empty()));
    if let Ok(linker) = env::var("RUSTC_LINKER") {
        rustc.arg(format!("-Clinker={linker}"));
    }
    rustc
}
