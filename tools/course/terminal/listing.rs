//! Shows the exercises, and how far the learner has come with them.

use super::{columns, progress_line};
use crate::model::course::Lesson;
use crate::model::exercise::Exercise;
use crate::model::progress::Progress;
use crate::model::work::Work;
use arcade::internal::{Message, label};

#[derive(Clone, Copy)]
enum State {
    NotStarted,
    Started,
    Passed,
}

impl State {
    const ALL: [State; 3] = [State::NotStarted, State::Started, State::Passed];

    fn of(exercise: &Exercise, work: &Work, progress: &Progress) -> State {
        if progress.record(&exercise.id).passed {
            State::Passed
        } else if work.has_started(exercise) {
            State::Started
        } else {
            State::NotStarted
        }
    }

    fn label(self) -> Message {
        match self {
            State::NotStarted => Message::verbatim("-"),
            State::Started => label!("started"),
            State::Passed => label!("passed"),
        }
    }
}

/// A bar, and the number of exercises that are passed.
pub fn tally(exercises: &[Exercise], progress: &Progress) -> Message {
    let all = exercises.len();
    let passed = exercises
        .iter()
        .filter(|exercise| progress.record(&exercise.id).passed)
        .count();
    let bar = Message::verbatim(progress_line::bar(passed, all));
    bar.and(label!("{passed} of {all} exercises passed", passed, all))
}

pub fn exercise_heading(exercise: &Exercise) -> Message {
    label!(
        "{title} (lesson {number})",
        title = exercise.shown_title(),
        number = exercise.lesson
    )
}

/// A lesson's heading, and a row for each of its exercises. An arrow points at `here`.
pub fn lesson_rows(
    work: &Work,
    lesson: &Lesson,
    exercises: &[Exercise],
    progress: &Progress,
    here: Option<&Exercise>,
) -> Message {
    // The widths come from the whole course, so that all the lessons line up.
    let state_width = columns::widest(State::ALL.map(State::label));
    let id_width = columns::widest(exercises.iter().map(|exercise| &exercise.id));

    let mut lines = vec![label!(
        "Lesson {number}: {title}",
        number = lesson.number,
        title = lesson.shown_title()
    )];
    for exercise in exercises {
        if exercise.lesson != lesson.number {
            continue;
        }
        let is_here = here.is_some_and(|here| here.id == exercise.id);
        let arrow = if is_here { '>' } else { ' ' };
        let state = columns::padded(State::of(exercise, work, progress).label(), state_width);
        let id = columns::padded(&exercise.id, id_width);
        let title = exercise.shown_title();
        lines.push(Message::verbatim(format!("{arrow} {state} {id}  {title}")));
    }
    Message::joined("\n", lines)
}
