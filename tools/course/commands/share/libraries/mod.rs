//! Finds the libraries that a game loads, apart from those that every system has.

mod linux;
mod macos;
mod names;
#[cfg(test)]
mod tests;
mod windows;

use anyhow::Result;
pub use names::Libraries;
use std::env;
use std::path::Path;

/// Each is listed under its place among the game's files, which `launcher.sh` relies on.
pub fn needed_by(game: &Path) -> Result<Libraries> {
    match env::consts::OS {
        "windows" => windows::needed_by(game),
        "macos" => macos::needed_by(game),
        _ => linux::needed_by(game),
    }
}
