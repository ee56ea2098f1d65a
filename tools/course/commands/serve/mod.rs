//! `serve`: a class in the browser.

#[cfg(feature = "teacher")]
mod run;

use crate::terminal::Command;
#[cfg(not(feature = "teacher"))]
use crate::terminal::teacher_tools::hand_over as run;
use arcade::internal::label;
#[cfg(feature = "teacher")]
use run::run;

pub const COMMAND: Command = Command {
    name: "serve",
    usage: "DIR [--port N] [--network] [--unconfined]",
    example: "class-9b --network",
    summary: || label!("Teach a class that has only browsers"),
    run,
};
