//! The exercise that a command is about.

use super::{Arguments, Context};
use crate::base::files;
use crate::base::messages::Usage;
use crate::model::exercise::{self, Exercise};
use crate::model::progress::Progress;
use anyhow::{Result, bail};
use arcade::internal::message;
use std::ffi::OsStr;
use std::path::Path;

/// The exercise that the arguments name, or else the current one.
pub fn exercise(context: &Context, arguments: &Arguments) -> Result<Exercise> {
    let Some(word) = arguments.operands.first() else {
        let exercises = exercise::all(&context.course)?;
        let progress = Progress::load(&context.work)?;
        return Ok(progress.current(&exercises)?.clone());
    };
    let id = id_in(word);
    if !exercise::ids(&context.course)?.contains(&id) && is_game(context, &id) {
        let command = context.command_line(&format!("play {id}"));
        bail!(Usage(
            message!("{id} is a game, but not an exercise. To play it:", id).and(command)
        ));
    }
    exercise::one(&context.course, &id)
}

/// A learner may well give the file, `work/src/bin/ID.rs`, for its id.
pub fn id_in(word: &OsStr) -> String {
    let text = word.to_string_lossy();
    if text.ends_with(".rs") {
        files::stem(Path::new(word))
    } else {
        text.into_owned()
    }
}

/// Is this a stage, or a program in the work folder?
fn is_game(context: &Context, name: &str) -> bool {
    let name = name.to_owned();
    context.course.stages().contains(&name) || context.work.programs().contains(&name)
}
