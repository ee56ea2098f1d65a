//! `list`: every lesson and exercise.

use crate::base::messages::say;
use crate::model::exercise;
use crate::model::progress::Progress;
use crate::terminal::standing::{lesson_rows, tally};
use crate::terminal::{Arguments, Command, Context};
use anyhow::Result;
use arcade::internal::label;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "list",
    usage: "[--ids]",
    example: "--ids",
    summary: || label!("Show the lessons and exercises, and what you have passed"),
    run,
};

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let exercises = exercise::all(&context.course)?;
    if arguments.has("ids") {
        exercises
            .iter()
            .for_each(|exercise| say!("{}", exercise.id));
        return Ok(ExitCode::SUCCESS);
    }
    let progress = Progress::load(&context.work)?;
    let (work, next) = (&context.work, progress.next(&exercises));
    for lesson in context.course.lessons() {
        say!(
            "{}",
            lesson_rows(work, &lesson, &exercises, &progress, next)
        );
    }
    let mut programs = work.programs();
    programs.retain(|name| {
        !exercise::find(&exercises, name).is_ok_and(|found| work.has_started(found))
    });
    say!(
        "Finished games to play: {}",
        context.course.stages().join(", ")
    );
    if !programs.is_empty() {
        say!("Your own games: {}", programs.join(", "));
    }
    say!("{}", tally(&exercises, &progress));
    Ok(ExitCode::SUCCESS)
}
