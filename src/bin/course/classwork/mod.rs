//! The commands for a class: reading, homework, marking, sharing and installing.

mod bundle;
mod grading;
mod hand_in;
mod homework;
mod html;
mod installing;
mod reading;
mod sharing;
mod zip;

use crate::command::Command;
use crate::course::Course;
pub use installing::installed_root;
use std::ffi::OsStr;
use std::{env, process};

pub const COMMANDS: &[Command] = &[
    Command {
        name: "read",
        arguments: "[LESSON]",
        summary: "Open a lesson in your browser",
        run: reading::read,
    },
    Command {
        name: "share",
        arguments: "NAME",
        summary: "Pack a game so that a friend can play it",
        run: sharing::share,
    },
    Command {
        name: "hand-in",
        arguments: "NAME",
        summary: "Pack your work as a ZIP under your name",
        run: homework::hand_in,
    },
    Command {
        name: "import",
        arguments: "FILE",
        summary: "Unpack such a ZIP into your work",
        run: homework::import,
    },
    Command {
        name: "grade",
        arguments: "DIR [--lesson L] [--report FILE]",
        summary: "Mark the hand-ins in DIR (runs their code)",
        run: grading::grade,
    },
    Command {
        name: "init",
        arguments: "DIR",
        summary: "Lay out a new copy of the course",
        run: installing::init,
    },
    Command {
        name: "kit",
        arguments: "DIR",
        summary: "Lay out a copy that needs no internet",
        run: installing::kit,
    },
    Command {
        name: "site",
        arguments: "",
        summary: "Build the lessons into a site with mdBook",
        run: reading::site,
    },
];

/// Not empty, and not a flag.
fn is_operand(word: &OsStr) -> bool {
    !word.is_empty() && !word.to_string_lossy().starts_with('-')
}

/// Runs in the course's folder, where Cargo finds a kit's settings.
fn cargo(course: &Course, action: &str) -> process::Command {
    let mut cargo = process::Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(&course.root).args([action, "--locked"]);
    cargo
}
