//! `hint`: one more of an exercise's hints.

use crate::base::messages::say;
use crate::terminal::{Arguments, Command, Context, choice, hints};
use anyhow::Result;
use arcade::internal::label;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "hint",
    usage: "[ID]",
    example: "bounce_move",
    summary: || label!("Show the next hint"),
    run,
};

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let exercise = choice::exercise(context, arguments)?;
    say!("{}", hints::one_more(context, &exercise)?);
    Ok(ExitCode::SUCCESS)
}
