//! `serve`: the course in the browser, for a learner alone or for a class.

mod request;
#[cfg(feature = "teacher")]
mod run;
mod step;

#[cfg(not(feature = "teacher"))]
use crate::terminal::teacher_tools;
use crate::terminal::{Arguments, Command, Context, speech};
use anyhow::Result;
use arcade::internal::label;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "serve",
    usage: "[DIR] [--port N] [--network] [--unconfined]",
    example: "class-9b --network",
    summary: || label!("Work in your browser, or with DIR, teach a class in theirs"),
    run: start,
};

fn start(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    // A class's terminal is the teacher's, and stays in English.
    if arguments.operands.is_empty() {
        speech::start(context);
    }
    #[cfg(feature = "teacher")]
    return run::run(context, arguments);
    #[cfg(not(feature = "teacher"))]
    hand_over(context, arguments)
}

#[cfg(not(feature = "teacher"))]
fn hand_over(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    // A mistake is told before the long build.
    request::port(arguments)?;
    if request::class(arguments)?.is_some() {
        let heading = step::heading(1, label!("the teacher's tools"));
        return teacher_tools::hand_over_as_step(context, heading);
    }
    teacher_tools::hand_over_for_page(context, step::heading(1, label!("the page's server")))
}
