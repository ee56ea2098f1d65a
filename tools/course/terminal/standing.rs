//! Words for where the learner stands, and what comes next.

use super::Context;
use crate::base::files;
use crate::model::course::Lesson;
use crate::model::exercise::Exercise;
use crate::model::progress::Progress;
use crate::model::work::Work;
use anyhow::Result;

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
    let Some(exercise) = progress.next(exercises) else {
        let rows = [("Make your own:", "new my_game".to_owned())];
        return Ok(format!(
            "You have passed every exercise. Well done!\n{}",
            context.suggestions(&rows)
        ));
    };
    let Exercise { id, title, .. } = exercise;
    let lesson = context.course.lesson(&exercise.lesson.to_string())?;
    let about = format!("{id}: {title} (lesson {}, {})", lesson.number, lesson.title);
    let read = context.suggestions(&[("Read the lesson:", format!("read {}", lesson.number))]);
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
            context.suggestions(&[("Then start it:", format!("start {id}"))])
        )
    })
}

/// What to do with an exercise that has been started.
pub fn ways_on(context: &Context, id: &str) -> String {
    let rows = [
        ("Play it:", "play"),
        ("Check it:", "check"),
        ("Both, on saving:", "watch"),
        ("Get a hint:", "hint"),
    ];
    context.suggestions(&rows.map(|(purpose, command)| (purpose, format!("{command} {id}"))))
}

/// A lesson's heading, and a row for each of its exercises. An arrow points at `here`.
pub fn lesson_rows(
    work: &Work,
    lesson: &Lesson,
    exercises: &[Exercise],
    progress: &Progress,
    here: Option<&Exercise>,
) -> String {
    let width = exercises
        .iter()
        .map(|exercise| exercise.id.len())
        .max()
        .unwrap_or(0);
    let mut rows = format!("Lesson {}: {}\n", lesson.number, lesson.title);
    for exercise in exercises
        .iter()
        .filter(|exercise| exercise.lesson == lesson.number)
    {
        let Exercise { id, title, .. } = exercise;
        let state = match (progress.record(id).passed, work.has_started(exercise)) {
            (true, _) => "passed",
            (false, true) => "started",
            (false, false) => "-",
        };
        let arrow = if here.is_some_and(|here| here.id == *id) {
            '>'
        } else {
            ' '
        };
        rows += &format!("{arrow} {state:8}{id:width$}  {title}\n");
    }
    rows
}

/// The earlier hints come too: they have long since left the screen.
pub fn one_more_hint(context: &Context, exercise: &Exercise) -> Result<String> {
    let Exercise { id, hints, .. } = exercise;
    let count = Progress::update(&context.work, |progress| progress.take_hint(exercise))?;
    let mut words = String::new();
    for (number, hint) in (1..=count).zip(hints) {
        words += &format!("Hint {number} of {}:\n{hint}\n\n", hints.len());
    }
    let spelling = &context.spelling;
    Ok(if count < hints.len() {
        format!("{words}Try that first. For another hint: {spelling} hint {id}")
    } else {
        format!("{words}That was the last hint. To see an answer: {spelling} solution {id}")
    })
}
