//! `list`: every lesson and exercise.

use crate::base::messages::say;
use crate::model::exercise::{self, Exercise};
use crate::model::progress::Progress;
use crate::model::work::Work;
use crate::terminal::{Arguments, Command, Context, listing};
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
    let Context { course, work, .. } = context;
    let exercises = exercise::all(course)?;
    if arguments.has("ids") {
        for exercise in &exercises {
            say!("{}", exercise.id);
        }
        return Ok(ExitCode::SUCCESS);
    }

    let progress = Progress::load(work)?;
    let next = progress.next(&exercises);
    for lesson in course.lessons() {
        let rows = listing::lesson_rows(work, &lesson, &exercises, &progress, next);
        say!("{rows}\n");
    }
    let stages = course.stages().join(", ");
    say!("{}", label!("Finished games to play: {stages}", stages));
    let games = own_games(work, &exercises).join(", ");
    if !games.is_empty() {
        say!("{}", label!("Your own games: {games}", games));
    }
    say!("{}", listing::tally(&exercises, &progress));
    Ok(ExitCode::SUCCESS)
}

/// The programs in the work folder that are not answers to exercises.
fn own_games(work: &Work, exercises: &[Exercise]) -> Vec<String> {
    let mut games = Vec::new();
    for name in work.programs() {
        let is_answer = exercise::find(exercises, &name).is_ok_and(|found| work.has_started(found));
        if !is_answer {
            games.push(name);
        }
    }
    games
}
