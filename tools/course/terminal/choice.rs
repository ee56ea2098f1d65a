//! The exercise that a command is about.

use super::{Arguments, Context};
use crate::base::files;
use crate::base::messages::Usage;
use crate::model::exercise::{self, Exercise};
use crate::model::progress::Progress;
use crate::model::starting;
use anyhow::{Result, bail};
use std::ffi::OsStr;

/// The exercise that the arguments name, or else the current one.
pub fn exercise(context: &Context, arguments: &Arguments) -> Result<Exercise> {
    let exercises = exercise::all(&context.course)?;
    let Some(id) = arguments.operands.first().map(|word| id_in(word)) else {
        return Progress::load(&context.work)?.current(&exercises).cloned();
    };
    let found = exercise::find(&exercises, &id);
    if found.is_err()
        && [context.course.stages(), context.work.programs()]
            .concat()
            .contains(&id)
    {
        let spelling = &context.spelling;
        bail!(Usage(arcade::internal::Message::verbatim(format!(
            "{id} is a game, but not an exercise. To play it: {spelling} play {id}"
        ))));
    }
    Ok(found?.clone())
}

/// A learner may well give the file, `work/src/bin/ID.rs`, for its id.
pub fn id_in(word: &OsStr) -> String {
    let text = word.to_string_lossy();
    if text.ends_with(".rs") {
        files::stem(word.as_ref())
    } else {
        text.into_owned()
    }
}

/// Makes this the current exercise. True if its starter was written, for want of a file.
pub fn begin(context: &Context, exercise: &Exercise) -> Result<bool> {
    starting::begin(&context.course, &context.work, exercise)
}
