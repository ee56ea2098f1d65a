//! `start`: an exercise's starter, in the work folder.

use crate::base::files;
use crate::base::messages::say;
use crate::model::exercise::{self, Exercise};
use crate::model::progress::Progress;
use crate::model::starting;
use crate::terminal::speech::wrapped_text;
use crate::terminal::suggestions::Suggestions;
use crate::terminal::{Arguments, Command, Context, choice, columns, listing};
use anyhow::Result;
use arcade::internal::{Message, label, message};
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "start",
    usage: "[ID]",
    example: "bounce_move",
    summary: || label!("Write an exercise's starter into your work folder"),
    run,
};

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let exercise = exercise_to_start(context, arguments)?;
    let id = &exercise.id;
    let is_new = starting::begin(&context.course, &context.work, &exercise)?;

    say!("{}", listing::exercise_heading(&exercise));
    say!("\n{}\n", wrapped_text(&exercise.shown_task()));
    if is_new {
        say!("{}", what_to_open(context, &exercise)?);
    } else {
        let file = files::shown(&context.work.source(id));
        let reset = context.command_line(&format!("reset {id}"));
        say!(
            "{}",
            message!("You already have {file}, so it was left as it is.", file)
        );
        say!("{}", label!("To begin again:").and(reset));
    }
    let mut suggestions = Suggestions::new(context);
    suggestions.add_exercise_commands(id);
    say!("{}", suggestions.table());
    Ok(ExitCode::SUCCESS)
}

/// Without an id, `start` goes on from an exercise that has passed. The other commands stay on it.
fn exercise_to_start(context: &Context, arguments: &Arguments) -> Result<Exercise> {
    if arguments.operands.is_empty() {
        let exercises = exercise::all(&context.course)?;
        if let Some(next) = Progress::load(&context.work)?.next(&exercises) {
            return Ok(next.clone());
        }
    }
    choice::exercise(context, arguments)
}

fn what_to_open(context: &Context, exercise: &Exercise) -> Result<Message> {
    let mut marked_files = Vec::new();
    for (name, source) in exercise.starter_files(&context.course)? {
        if String::from_utf8_lossy(&source).contains("// TODO") {
            marked_files.push(files::shown(&context.work.folder.join(name)));
        }
    }
    Ok(match marked_files.as_slice() {
        // A bug hunt may leave the place for the learner to find.
        [] => {
            let file = files::shown(&context.work.source(&exercise.id));
            message!("Open {file} in your editor.", file)
        }
        [file] => message!("Open {file} in your editor, and look for TODO.", file),
        several => message!("Open these files in your editor, and look for TODO:")
            .and_line(columns::indented(several)),
    })
}
