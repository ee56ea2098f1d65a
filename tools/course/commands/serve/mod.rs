//! `serve`: a class in the browser.

#[cfg(feature = "teacher")]
mod run;
mod step;

use crate::terminal::Command;
#[cfg(not(feature = "teacher"))]
use crate::terminal::teacher_tools;
use arcade::internal::label;

pub const COMMAND: Command = Command {
    name: "serve",
    usage: "DIR [--port N] [--network] [--unconfined]",
    example: "class-9b --network",
    summary: || label!("Teach a class that has only browsers"),
    #[cfg(feature = "teacher")]
    run: run::run,
    #[cfg(not(feature = "teacher"))]
    run: |context, _| {
        let heading = step::heading(1, label!("the teacher's tools"));
        teacher_tools::hand_over_as_step(context, heading)
    },
};
