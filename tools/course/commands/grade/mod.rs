//! `grade`: marks what a class has handed in.

#[cfg(feature = "teacher")]
mod options;
#[cfg(feature = "teacher")]
mod own_exercises;
#[cfg(feature = "teacher")]
mod run;
#[cfg(feature = "teacher")]
mod saving;
#[cfg(feature = "teacher")]
mod served;

#[cfg(not(feature = "teacher"))]
use crate::terminal::teacher_tools::hand_over as mark;
use crate::terminal::{Arguments, Command, Context};
use anyhow::{Result, ensure};
use arcade::internal::label;
#[cfg(feature = "teacher")]
use run::run as mark;
use std::path::Path;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "grade",
    usage: "PATH [--class LIST] [--lesson L] [--week W] [--only IDS] [--with FILE] [--report FILE] [--separator S] [--no-games] [--unconfined]",
    example: "homework --lesson 3",
    summary: || label!("Mark the hand-ins in a folder or a ZIP"),
    run,
};

/// A mistyped path is refused here, before the teacher has waited for a build.
fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let homework = Path::new(&arguments.operands[0]);
    ensure!(
        homework.exists(),
        "there is no folder {}. Check its spelling.",
        homework.display()
    );
    mark(context, arguments)
}
