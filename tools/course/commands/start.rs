//! `start`: an exercise's starter, in the work folder.

use crate::base::files;
use crate::base::messages::say;
use crate::model::exercise::{self, Exercise};
use crate::model::progress::Progress;
use crate::terminal::choice;
use crate::terminal::standing;
use crate::terminal::{Arguments, Command, Context};
use anyhow::Result;
use arcade::internal::label;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "start",
    usage: "[ID]",
    example: "bounce_move",
    summary: || label!("Write an exercise's starter into your work folder"),
    run,
};

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let mut exercise = choice::exercise(context, arguments)?;
    if arguments.operands.is_empty() {
        let (exercises, progress) = (
            exercise::all(&context.course)?,
            Progress::load(&context.work)?,
        );
        exercise = progress.next(&exercises).cloned().unwrap_or(exercise);
    }
    let is_new = choice::begin(context, &exercise)?;
    let Exercise {
        id, title, task, ..
    } = &exercise;
    let file = files::shown(&context.work.source(id));
    say!("{title} (lesson {})\n\n{task}\n", exercise.lesson);
    if is_new {
        let mut marked = exercise.starter_files(&context.course)?;
        marked.retain(|_, source| String::from_utf8_lossy(source).contains("// TODO"));
        let shown = |name: &String| files::shown(&context.work.folder.join(name));
        match Vec::from_iter(marked.keys().map(shown)).join(" and ") {
            // A bug hunt may leave the place for the learner to find.
            names if names.is_empty() => say!("Open {file} in your editor."),
            names => say!("Open {names} in your editor, and look for TODO."),
        }
    } else {
        say!("You already have {file}, so it was left as it is.");
        say!("To begin again: {} reset {id}", context.spelling);
    }
    say!("{}", standing::ways_on(context, id));
    Ok(ExitCode::SUCCESS)
}
