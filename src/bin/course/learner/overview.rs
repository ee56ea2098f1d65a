//! Where the learner stands: `course` alone, and `course list`.

use super::{next, suggestions, unexpected, ways_on};
use crate::command::{Context, say};
use crate::exercise::{self, Exercise};
use crate::files;
use crate::progress::Progress;
use anyhow::{Result, bail};
use std::ffi::OsString;
use std::process::ExitCode;

pub fn status(context: &Context) -> Result<ExitCode> {
    let exercises = exercise::all(&context.course)?;
    let progress = Progress::load(&context.work)?;
    say!(
        "Smiley Arcade: learn Rust by building games.\n{}\n",
        tally(&exercises, &progress)
    );
    say!("{}\n", what_next(context, &exercises, &progress)?);
    let rows = [
        ("Every exercise:", "list".to_owned()),
        ("Every command:", "--help".to_owned()),
    ];
    say!("{}", suggestions(context, &rows));
    Ok(ExitCode::SUCCESS)
}

pub fn tally(exercises: &[Exercise], progress: &Progress) -> String {
    const BAR: usize = 30;
    let passed = exercises
        .iter()
        .filter(|exercise| progress.record(&exercise.id).passed)
        .count();
    let filled = "#".repeat((BAR * passed).div_ceil(exercises.len().max(1)));
    format!(
        "[{filled:.<BAR$}] {passed} of {} exercises passed",
        exercises.len()
    )
}

pub fn what_next(context: &Context, exercises: &[Exercise], progress: &Progress) -> Result<String> {
    let Some(exercise) = next(exercises, progress) else {
        let rows = [("Make your own:", "new my_game".to_owned())];
        return Ok(format!(
            "You have passed every exercise. Well done!\n{}",
            suggestions(context, &rows)
        ));
    };
    let Exercise { id, title, .. } = exercise;
    let lesson = context.course.lesson(&exercise.lesson.to_string())?;
    let about = format!("{id}: {title} (lesson {}, {})", lesson.number, lesson.title);
    let read = suggestions(
        context,
        &[("Read the lesson:", format!("read {}", lesson.number))],
    );
    let file = context.work.source(id);
    Ok(if file.exists() {
        let file = files::shown(&file);
        format!(
            "You are on {about}\n  {:19}{file}\n{read}\n{}",
            "Edit this file:",
            ways_on(context, id)
        )
    } else {
        format!(
            "Next is {about}\n{read}\n{}",
            suggestions(context, &[("Then start it:", format!("start {id}"))])
        )
    })
}

pub fn list(context: &Context, arguments: &[OsString]) -> Result<ExitCode> {
    if let Some(extra) = arguments.iter().find(|word| *word != "--ids") {
        bail!(unexpected(extra));
    }
    let exercises = exercise::all(&context.course)?;
    if !arguments.is_empty() {
        exercises
            .iter()
            .for_each(|exercise| say!("{}", exercise.id));
        return Ok(ExitCode::SUCCESS);
    }
    let progress = Progress::load(&context.work)?;
    let next_id = next(&exercises, &progress).map(|exercise| &exercise.id);
    let mut programs = context.work.programs();
    let width = exercises
        .iter()
        .map(|exercise| exercise.id.len())
        .max()
        .unwrap_or(0);
    for lesson in context.course.lessons() {
        say!("Lesson {}: {}", lesson.number, lesson.title);
        for Exercise { id, title, .. } in exercises
            .iter()
            .filter(|exercise| exercise.lesson == lesson.number)
        {
            let state = match (progress.record(id).passed, programs.contains(id)) {
                (true, _) => "passed",
                (false, true) => "started",
                (false, false) => "-",
            };
            let arrow = if next_id == Some(id) { '>' } else { ' ' };
            say!("{arrow} {state:8}{id:width$}  {title}");
            programs.retain(|name| name != id);
        }
        say!();
    }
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
