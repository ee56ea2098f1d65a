//! The commands that a learner uses from day to day.

mod exercises;
mod new;
pub mod overview;
mod play;
mod verdict;
mod watch;

use crate::command::{Command, Context, Usage};
use crate::exercise::{self, Exercise};
use crate::progress::Progress;
use crate::words::quoted;
use anyhow::{Context as _, Result, bail};
use std::ffi::OsString;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "list",
        arguments: "[--ids]",
        summary: "Show the lessons and exercises, and what you have passed",
        run: overview::list,
    },
    Command {
        name: "start",
        arguments: "[ID]",
        summary: "Write an exercise's starter into your work folder",
        run: exercises::start,
    },
    Command {
        name: "play",
        arguments: "[ID] [FLAGS]",
        summary: "Play your exercise, your own game or a finished stage",
        run: play::run,
    },
    Command {
        name: "check",
        arguments: "[ID]",
        summary: "Let the course play your exercise, and say how it went",
        run: verdict::check,
    },
    Command {
        name: "watch",
        arguments: "[ID] [FLAGS]",
        summary: "On each save: check, and reopen the game at the same frame",
        run: watch::run,
    },
    Command {
        name: "hint",
        arguments: "[ID]",
        summary: "Show the next hint",
        run: exercises::hint,
    },
    Command {
        name: "solution",
        arguments: "[ID]",
        summary: "Print a solved file, and explain it",
        run: exercises::solution,
    },
    Command {
        name: "reset",
        arguments: "[ID]",
        summary: "Back your file up, and go back to the starter",
        run: exercises::reset,
    },
    Command {
        name: "new",
        arguments: "NAME [--from ID]",
        summary: "Start a game of your own: near blank, or as a copy",
        run: new::run,
    },
];

/// The exercise that the arguments name, or else the current one.
fn chosen(context: &Context, arguments: &[OsString]) -> Result<Exercise> {
    let exercises = exercise::all(&context.course)?;
    let id = match arguments {
        [] => return current(&exercises, &Progress::load(&context.work)?).cloned(),
        [word] => id_in(word),
        [_, extra, ..] => bail!(unexpected(extra)),
    };
    let found = exercise::find(&exercises, &id);
    if found.is_err()
        && [context.course.stages(), context.work.programs()]
            .concat()
            .contains(&id)
    {
        let spelling = &context.spelling;
        bail!(Usage(format!(
            "{id} is a game, but not an exercise. To play it: {spelling} play {id}"
        )));
    }
    Ok(found?.clone())
}

/// A learner may well give the file, `work/src/bin/ID.rs`, for its id.
fn id_in(word: &OsString) -> String {
    let text = word.to_string_lossy();
    if text.ends_with(".rs") {
        crate::files::stem(word.as_ref())
    } else {
        text.into_owned()
    }
}

fn unexpected(word: &OsString) -> Usage {
    let word = quoted(&word.to_string_lossy());
    Usage(format!(
        "{word} was not expected here. Use --help to see what each command takes."
    ))
}

/// The exercise that was last started or checked. It stays current after a pass, so that `play`
/// still shows what the learner has just made.
fn current<'a>(exercises: &'a [Exercise], progress: &Progress) -> Result<&'a Exercise> {
    let last = exercises
        .iter()
        .find(|exercise| progress.current.as_ref() == Some(&exercise.id));
    last.or(next(exercises, progress))
        .or(exercises.last())
        .context("this course has no exercises")
}

/// The first exercise from the current one on that is not passed, or else one that was skipped.
fn next<'a>(exercises: &'a [Exercise], progress: &Progress) -> Option<&'a Exercise> {
    let onward = exercises
        .iter()
        .skip_while(|exercise| progress.current.as_ref() != Some(&exercise.id));
    onward
        .chain(exercises)
        .find(|exercise| !progress.record(&exercise.id).passed)
}

/// Lines of "what it is for" and a command, lined up.
fn suggestions(context: &Context, rows: &[(&str, String)]) -> String {
    let line =
        |(purpose, words): &(&str, String)| format!("  {purpose:19}{} {words}", context.spelling);
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// What to do with an exercise that has been started.
fn ways_on(context: &Context, id: &str) -> String {
    let rows = [
        ("Play it:", "play"),
        ("Check it:", "check"),
        ("Both, on saving:", "watch"),
        ("Get a hint:", "hint"),
    ];
    suggestions(
        context,
        &rows.map(|(purpose, command)| (purpose, format!("{command} {id}"))),
    )
}
