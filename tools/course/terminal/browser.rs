//! Gets the compiler for a browser, and installs it the first time.

use super::{building, problems};
use crate::base::files;
use crate::base::messages::tell;
use crate::book::Book;
use crate::book::games::Games;
use crate::compile::Compiler;
use crate::compile::browser::{OtherVersion, TARGET, Toolchain};
use crate::model::course::Course;
use anyhow::{Context, Result, bail};
use arcade::internal::{Message, message, shell_word};
use std::env::consts::EXE_SUFFIX;
use std::io;
use std::process::{Command, Stdio};

pub fn compiler(course: &Course) -> Result<Compiler<'_>> {
    toolchain(course)?;
    building::with_notice(|| Compiler::for_browser(course))?.with_context(not_installed)
}

pub fn toolchain(course: &Course) -> Result<Toolchain> {
    // Two installers at once would spoil each other's files, and half a target looks like a whole one.
    let _one_at_a_time = files::lock(&course.cache_path("toolchain.lock"))?;
    if let Some(toolchain) = Toolchain::find(course) {
        return Ok(toolchain);
    }
    // A kit's computer may have no internet, and a download could take minutes to fail.
    if let Some(versions) = Toolchain::misfit(course) {
        bail!(kit_does_not_fit(&versions));
    }
    install_toolchain(course).with_context(not_installed)
}

fn kit_does_not_fit(versions: &OtherVersion) -> Message {
    message!(
        "this kit has the target {target} for another version of Rust.",
        target = TARGET
    )
    .and_line(message!(
        "The kit was made for Rust {version}.",
        version = &versions.of_kit
    ))
    .and_line(message!(
        "This computer has Rust {version}.",
        version = &versions.of_computer
    ))
    .and_line(message!(
        "If you have the internet, run `rustup target add {target}`. If you do not, install the \
         kit's version of Rust, or make a new kit with this computer's version. See \
         docs/offline-kit.md.",
        target = TARGET
    ))
}

fn not_installed() -> Message {
    message!(
        "Rust's target {target} could not be installed. Check your internet connection. If your \
         Rust did not come from rustup, install micromamba, and try again.",
        target = TARGET
    )
    .and_line(message!(
        "A computer with no internet needs an offline kit. See docs/offline-kit.md."
    ))
}

/// The lessons' games. If they cannot be built, this warns, and the book keeps its pictures.
pub fn lesson_games(course: &Course, book: &Book) -> Option<Games> {
    if let Some(games) = Games::ready(course, book) {
        return Some(games);
    }
    match build_lesson_games(course, book) {
        Ok(games) => Some(games),
        Err(reason) => {
            let warning = message!("the lessons will have pictures in place of games.");
            problems::warn_with_reason(warning, reason);
            None
        }
    }
}

fn build_lesson_games(course: &Course, book: &Book) -> Result<Games> {
    let compiler = compiler(course)?;
    let notice = message!("The games of the lessons are being built.");
    building::with_progress(notice, |progress| {
        Games::build(&compiler, book, &|all| progress.add_part(all))
    })
}

/// Tries each installer that this machine has, until one works.
fn install_toolchain(course: &Course) -> Option<Toolchain> {
    tell!(
        "{}",
        message!("This needs one more part of Rust, so it is installed now. This happens once.")
    );
    for mut installer in Toolchain::installers(course) {
        if !is_on_path(&installer) {
            continue;
        }
        tell!("+ {}", as_typed(&installer));
        // Only the search decides: an installer may succeed for another Rust than ours.
        let _ = installer.stdin(Stdio::null()).stdout(io::stderr()).status();
        if let Some(toolchain) = Toolchain::find(course) {
            return Some(toolchain);
        }
    }
    None
}

fn is_on_path(command: &Command) -> bool {
    let program = format!("{}{EXE_SUFFIX}", command.get_program().display());
    files::on_path(&program).is_some()
}

fn as_typed(command: &Command) -> String {
    let mut words = vec![shell_word(&command.get_program().to_string_lossy())];
    for argument in command.get_args() {
        words.push(shell_word(&argument.to_string_lossy()));
    }
    words.join(" ")
}
