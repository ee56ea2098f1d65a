//! Tells the learner what to do next.

use super::Context;
use super::suggestions::Suggestions;
use crate::base::files;
use crate::model::exercise::Exercise;
use crate::model::progress::Progress;
use anyhow::Result;
use arcade::internal::{Message, label, message};

pub fn describe(context: &Context, exercises: &[Exercise], progress: &Progress) -> Result<Message> {
    let mut suggestions = Suggestions::new(context);
    let Some(exercise) = progress.next(exercises) else {
        suggestions.add_command(label!("Make your own:"), "new my_game");
        let praise = message!("You have passed every exercise. Well done!");
        return Ok(praise.and_line(suggestions.table()));
    };

    let (id, title) = (&exercise.id, exercise.shown_title());
    let lesson = context.course.lesson(&exercise.lesson.to_string())?;
    let read = format!("read {}", lesson.number);
    let file = context.work.source(id);
    let heading = if file.exists() {
        suggestions.add_file(label!("Edit this file:"), &files::shown(&file));
        suggestions.add_command(label!("Read the lesson:"), &read);
        suggestions.add_exercise_commands(id);
        label!(
            "You are on {id}: {title} (lesson {number}, {lesson})",
            id,
            title,
            number = lesson.number,
            lesson = lesson.shown_title()
        )
    } else {
        suggestions.add_command(label!("Read the lesson:"), &read);
        suggestions.add_command(label!("Then start it:"), &format!("start {id}"));
        label!(
            "Next is {id}: {title} (lesson {number}, {lesson})",
            id,
            title,
            number = lesson.number,
            lesson = lesson.shown_title()
        )
    };
    Ok(heading.and_line(suggestions.table()))
}
