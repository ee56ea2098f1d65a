//! `reset`: back to the starter, with nothing lost.

use crate::base::files;
use crate::base::messages::say;
use crate::model::progress::Progress;
use crate::model::starting;
use crate::terminal::{Arguments, Command, Context, choice};
use anyhow::Result;
use arcade::internal::{label, message};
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
    for path in starting::reset(course, work, &exercise)? {
        let backup = files::shown(&path);
        if path.is_dir() {
            say!("{}", message!("Your folder is kept as {backup}.", backup));
        } else {
            say!("{}", message!("Your file is kept as {backup}.", backup));
        }
    }
    let file = files::shown(&work.source(&exercise.id));
    say!("{}", message!("{file} is the starter again.", file));
    if Progress::load(work)?.record(&exercise.id).passed {
        let check = context.command_line(&format!("check {}", exercise.id));
        let words = message!("Your pass stays. To check your new answer:");
        say!("{}", words.and(check));
    }
    Ok(ExitCode::SUCCESS)
}
