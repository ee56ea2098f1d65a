//! `solution`: a solved file, and why it works.

use crate::base::messages::{say, tell};
use crate::model::starting;
use crate::terminal::speech::wrapped_text;
use crate::terminal::{Arguments, Command, Context, choice};
use anyhow::Result;
use arcade::internal::label;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "solution",
    usage: "[ID]",
    example: "bounce_move",
    summary: || label!("Print a solved file, and explain it"),
    run,
};

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let exercise = choice::exercise(context, arguments)?;
    say!("{}", exercise.solution(&context.course)?.trim_end());
    // This goes to standard error, so that the solution alone can be sent to a file.
    tell!(
        "\n{}\n{}",
        label!("Why it works:"),
        wrapped_text(&exercise.shown_explanation())
    );
    if context.work.source(&exercise.id).exists() {
        // Only a note for a teacher, so a folder that cannot be written is no reason to fail.
        let _ = starting::note_solution_seen(&context.work, &exercise);
    }
    Ok(ExitCode::SUCCESS)
}
