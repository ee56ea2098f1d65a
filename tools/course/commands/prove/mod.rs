//! `course prove`: shows an author that each check accepts right answers and refuses wrong ones.

mod answers;
mod audit;
#[cfg(feature = "teacher")]
mod confined;

use crate::base::messages::{Usage, say};
use crate::compile::Compiler;
use crate::model::course::Course;
use crate::model::exercise::{self, Exercise};
use crate::terminal::{Arguments, Command, Context};
use anyhow::{Result, bail};
use arcade::internal::{label, message};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "prove",
    usage: "[FILE_OR_START_OF_ID]... [--audit] [--confined]",
    example: "pong1_",
    summary: || label!("For those who write exercises: test the checks"),
    run,
};

/// The exercises that the operands name. If there are no operands, that is all of them.
#[derive(Default)]
struct Selection {
    files: Vec<PathBuf>,
    id_starts: Vec<String>,
}

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let selection = Selection::of(&arguments.operands);
    let course = selection.course(&context.course)?;
    let mut exercises = exercise::all(&course)?;
    exercises.retain(|exercise| selection.includes(exercise));
    if exercises.is_empty() {
        bail!(Usage(message!("no exercise's id starts like that.")));
    }

    if arguments.has("audit") {
        audit::audit(&Compiler::new(&course)?, &exercises)?;
        return Ok(ExitCode::SUCCESS);
    }
    let faults = if arguments.has("confined") {
        #[cfg(not(feature = "teacher"))]
        return crate::terminal::teacher_tools::hand_over(context, arguments);
        #[cfg(feature = "teacher")]
        confined::count_faults(&course, &exercises)?
    } else {
        answers::count_faults(&Compiler::new(&course)?, &exercises)?
    };
    if faults == 0 && !selection.files.is_empty() {
        say!(
            "To hand it out, run `{}` on it, and give pupils the copy that this makes.\n\
             That copy stays the same when the course is updated.",
            context.command_line("add")
        );
    }
    say!("{} exercises, {faults} faults.", exercises.len());
    if faults == 0 {
        Ok(ExitCode::SUCCESS)
    } else {
        Ok(ExitCode::FAILURE)
    }
}

impl Selection {
    fn of(operands: &[OsString]) -> Selection {
        let mut selection = Selection::default();
        for word in operands {
            if Path::new(word).extension().is_some() {
                selection.files.push(PathBuf::from(word));
            } else {
                selection
                    .id_starts
                    .push(word.to_string_lossy().into_owned());
            }
        }
        selection
    }

    /// Files that are named take the place of the exercises that `add` has added.
    fn course(&self, usual: &Course) -> Result<Course> {
        if self.files.is_empty() {
            return Ok(usual.clone());
        }
        exercise::with_added(usual, self.files.clone())
    }

    fn includes(&self, exercise: &Exercise) -> bool {
        if self.files.is_empty() && self.id_starts.is_empty() {
            return true;
        }
        let is_from_named_file = exercise.is_added() && !self.files.is_empty();
        is_from_named_file
            || self
                .id_starts
                .iter()
                .any(|start| exercise.id.starts_with(start))
    }
}
