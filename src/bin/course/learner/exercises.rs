//! `start`, `hint`, `solution` and `reset`.

use super::{chosen, next, ways_on};
use crate::build::package;
use crate::command::{Context, say, tell};
use crate::exercise::{self, Exercise};
use crate::files;
use crate::progress::Progress;
use anyhow::Result;
use std::ffi::OsString;
use std::process::ExitCode;

pub fn start(context: &Context, arguments: &[OsString]) -> Result<ExitCode> {
    let mut exercise = chosen(context, arguments)?;
    if arguments.is_empty() {
        let (exercises, progress) = (
            exercise::all(&context.course)?,
            Progress::load(&context.work)?,
        );
        exercise = next(&exercises, &progress).cloned().unwrap_or(exercise);
    }
    let is_new = begin(context, &exercise)?;
    let Exercise {
        id, title, task, ..
    } = &exercise;
    let file = files::shown(&context.work.source(id));
    say!("{title} (lesson {})\n\n{task}\n", exercise.lesson);
    if is_new {
        // A bug hunt may leave the place for the learner to find.
        let is_marked = files::read_text(&context.work.source(id))?.contains("// TODO");
        say!(
            "Open {file} in your editor{}.",
            if is_marked { ", and look for TODO" } else { "" }
        );
    } else {
        say!("You already have {file}, so it was left as it is.");
        say!("To begin again: {} reset {id}", context.spelling);
    }
    say!("{}", ways_on(context, id));
    Ok(ExitCode::SUCCESS)
}

/// Makes this the current exercise. True if its starter was written, for want of a file.
pub fn begin(context: &Context, exercise: &Exercise) -> Result<bool> {
    let Context { course, work, .. } = context;
    package::prepare(course, work)?;
    Progress::update(work, |progress| {
        progress.current = Some(exercise.id.clone())
    })?;
    let _lock = work.lock()?;
    let file = work.source(&exercise.id);
    let is_new = file.symlink_metadata().is_err();
    if is_new {
        let starter = exercise.starter(course)?;
        package::supply_included_assets(course, work, &starter)?;
        files::write(&file, starter)?;
    }
    Ok(is_new)
}

pub fn hint(context: &Context, arguments: &[OsString]) -> Result<ExitCode> {
    let Exercise { id, hints, .. } = chosen(context, arguments)?;
    let count = Progress::update(&context.work, |progress| {
        let shown = &mut progress.record_mut(&id).hints;
        *shown = shown.saturating_add(1).min(hints.len());
        *shown
    })?;
    // The earlier hints come too: they have long since left the screen.
    for (number, hint) in (1..=count).zip(&hints) {
        say!("Hint {number} of {}:\n{hint}\n", hints.len());
    }
    let spelling = &context.spelling;
    if count < hints.len() {
        say!("Try that first. For another hint: {spelling} hint {id}");
    } else {
        say!("That was the last hint. To see an answer: {spelling} solution {id}");
    }
    Ok(ExitCode::SUCCESS)
}

pub fn solution(context: &Context, arguments: &[OsString]) -> Result<ExitCode> {
    let exercise = chosen(context, arguments)?;
    say!("{}", exercise.solution(&context.course)?.trim_end());
    tell!("\nWhy it works:\n{}", exercise.explanation);
    if context.work.source(&exercise.id).exists() {
        // Only a note for a teacher, so a folder that cannot be written is no reason to fail.
        let _ = Progress::update(&context.work, |progress| {
            let record = progress.record_mut(&exercise.id);
            record.saw_solution |= !record.passed;
        });
    }
    Ok(ExitCode::SUCCESS)
}

pub fn reset(context: &Context, arguments: &[OsString]) -> Result<ExitCode> {
    let Context { course, work, .. } = context;
    let exercise = chosen(context, arguments)?;
    let starter = exercise.starter(course)?;
    begin(context, &exercise)?;
    let file = work.source(&exercise.id);
    let lock = work.lock()?;
    if files::read_text(&file)? != starter {
        say!(
            "Your file is kept as {}.",
            files::shown(&work.back_up(&file)?)
        );
        files::write(&file, starter)?;
    }
    drop(lock);
    Progress::update(work, |progress| {
        let record = progress.record_mut(&exercise.id);
        (record.passed, record.hints) = (false, 0);
    })?;
    say!("{} is the starter again.", files::shown(&file));
    Ok(ExitCode::SUCCESS)
}
