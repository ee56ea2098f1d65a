//! Gets the compiler for a browser, and installs it the first time.

use super::building;
use crate::base::files;
use crate::base::messages::tell;
use crate::book::Book;
use crate::book::live::Games;
use crate::compile::Compiler;
use crate::compile::browser::{TARGET, Toolchain};
use crate::model::course::Course;
use anyhow::{Context, Error, Result};
use arcade::internal::shell_word;
use std::env::consts::EXE_SUFFIX;
use std::process::{Command, Stdio};

pub fn compiler(course: &Course) -> Result<Compiler<'_>> {
    if Toolchain::find(course).is_none() {
        tell!("A browser needs one more part of Rust, so it is installed now. This happens once.");
        for mut installer in Toolchain::installers(course).into_iter().filter(is_here) {
            let words = [installer.get_program()]
                .into_iter()
                .chain(installer.get_args());
            let words: Vec<String> = words.map(|it| shell_word(&it.to_string_lossy())).collect();
            tell!("+ {}", words.join(" "));
            // Only the search decides: an installer may succeed for another Rust than ours.
            let _ = installer
                .stdin(Stdio::null())
                .stdout(std::io::stderr())
                .status();
            if Toolchain::find(course).is_some() {
                break;
            }
        }
    }
    building::with_notice(|| Compiler::for_browser(course))?.with_context(|| {
        format!(
            "Rust's target {TARGET} could not be installed. Check your internet connection. If your \
             Rust did not come from rustup, install micromamba, and try again."
        )
    })
}

/// The lessons' games. Without them, which is said, a book still has its pictures.
pub fn lesson_games(course: &Course, book: &Book) -> Option<Games> {
    let build = || {
        let compiler = compiler(course)?;
        tell!("Building the games of the lessons.");
        Games::build(&compiler, book)
    };
    let warn = |error: &Error| tell!("The lessons will have pictures in place of games: {error:#}");
    Games::ready(course, book).or_else(|| build().inspect_err(warn).ok())
}

fn is_here(command: &Command) -> bool {
    files::on_path(&format!("{}{EXE_SUFFIX}", command.get_program().display())).is_some()
}
