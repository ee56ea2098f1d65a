//! `reset`: back to the starter, with nothing lost.

use crate::base::files;
use crate::base::messages::say;
use crate::model::starting;
use crate::terminal::choice;
use crate::terminal::{Arguments, Command, Context};
use anyhow::Result;
use arcade::internal::label;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "reset",
    usage: "[ID]",
    example: "bounce_move",
    summary: || label!("Back your file up, and go back to the starter"),
    run,
};

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let Context { course, work, .. } = context;
    let exercise = choice::exercise(context, arguments)?;
    for backup in starting::reset(course, work, &exercise)? {
        let shown = files::shown(&backup);
        match backup.is_dir() {
            true => say!("Your folder is kept as {shown}."),
            false => say!("Your file is kept as {shown}."),
        }
    }
    say!(
        "{} is the starter again.",
        files::shown(&work.source(&exercise.id))
    );
    Ok(ExitCode::SUCCESS)
}
