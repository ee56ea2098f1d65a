//! `add`: a teacher's own exercise, for one's own course.

use crate::base::files;
use crate::base::messages::say;
use crate::model::exercise::{self, Exercise};
use crate::terminal::suggestions::Suggestions;
use crate::terminal::{ADDED_FOLDER, Arguments, Command, Context};
use anyhow::Result;
use arcade::internal::{label, message};
use std::path::PathBuf;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "add",
    usage: "FILE...",
    example: "bounce_gravity.txt",
    summary: || label!("Add an exercise from your teacher"),
    run,
};

struct Addition {
    exercise: Exercise,
    /// The text of its file, in a form that no update of the course can change.
    text: String,
}

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let given: Vec<PathBuf> = arguments.operands.iter().map(PathBuf::from).collect();
    let course = exercise::with_added(&context.course, given.clone())?;

    // Nothing is written until every file has been read without an error.
    let mut additions = Vec::new();
    for file in &given {
        let exercise = exercise::one(&course, &exercise::id_of(file)?)?;
        // This fails if the edits that make the starter do not fit.
        exercise.starter(&course)?;
        let text = exercise.text_with_base(&course)?;
        additions.push(Addition { exercise, text });
    }

    let _lock = context.work.lock()?;
    for addition in &additions {
        save(context, addition)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn save(context: &Context, addition: &Addition) -> Result<()> {
    let work = &context.work;
    let Exercise { id, title, .. } = &addition.exercise;
    let copy = work.folder.join(ADDED_FOLDER).join(format!("{id}.txt"));
    if copy.exists() && files::read(&copy)? != addition.text.as_bytes() {
        let backup = files::shown(&work.back_up(&copy)?);
        say!("{}", message!("The older one is kept as {backup}.", backup));
    }
    files::write(&copy, &addition.text)?;
    let file = files::shown(&copy);
    say!(
        "{}",
        message!("{id} ({title}) was added, as {file}.", id, title, file)
    );

    let answer = work.source(id);
    if answer.exists() {
        say!(
            "{}",
            message!(
                "{file} is now your answer to it.",
                file = files::shown(&answer)
            )
        );
    }
    let mut suggestions = Suggestions::new(context);
    suggestions.add_command(label!("Start it:"), &format!("start {id}"));
    say!("{}", suggestions.table());
    Ok(())
}
