//! `grade`: marks what a class has handed in.

#[cfg(feature = "teacher")]
mod options;
#[cfg(feature = "teacher")]
mod run;
#[cfg(feature = "teacher")]
mod saving;

use crate::terminal::Command;
#[cfg(not(feature = "teacher"))]
use crate::terminal::teacher_tools::hand_over as run;
use arcade::internal::label;
#[cfg(feature = "teacher")]
use run::run;

pub const COMMAND: Command = Command {
    name: "grade",
    usage: "PATH [--class LIST] [--lesson L] [--week W] [--only IDS] [--with FILE] [--report FILE] [--separator S] [--no-games]",
    example: "homework --lesson 3",
    summary: || label!("Mark the hand-ins in a folder or a ZIP (runs their code)"),
    run,
};
