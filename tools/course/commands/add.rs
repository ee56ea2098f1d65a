//! `add`: a teacher's own exercise, for one's own course.

use crate::base::files;
use crate::base::messages::say;
use crate::model::exercise;
use crate::terminal::{ADDED_FOLDER, Arguments, Command, Context};
use anyhow::Result;
use arcade::internal::label;
use std::path::PathBuf;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "add",
    usage: "FILE...",
    example: "bounce_gravity.txt",
    summary: || label!("Add an exercise from your teacher"),
    run,
};

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let Context { work, .. } = context;
    let given = Vec::from_iter(arguments.operands.iter().map(PathBuf::from));
    let course = exercise::with_added(&context.course, given.clone())?;
    // Nothing is written until every file has proved sound.
    let mut sound = Vec::new();
    for file in &given {
        let exercise = exercise::one(&course, &exercise::id_of(file)?)?;
        exercise.starter(&course)?;
        sound.push((exercise.standing_alone(&course)?, exercise));
    }
    let _lock = work.lock()?;
    for (text, exercise) in sound {
        let (id, title) = (&exercise.id, &exercise.title);
        let copy = work.folder.join(ADDED_FOLDER).join(format!("{id}.txt"));
        if copy.exists() && files::read(&copy)? != text.as_bytes() {
            say!(
                "The older one is kept as {}.",
                files::shown(&work.back_up(&copy)?)
            );
        }
        files::write(&copy, text)?;
        say!("Added {id} ({title}), as {}.", files::shown(&copy));
        if work.source(id).exists() {
            say!(
                "{} is now your answer to it.",
                files::shown(&work.source(id))
            );
        }
        say!(
            "{}",
            context.suggestions(&[("Start it:", format!("start {id}"))])
        );
    }
    Ok(ExitCode::SUCCESS)
}
