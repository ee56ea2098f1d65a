//! `course` with no command: where the learner stands.

use crate::base::messages::say;
use crate::model::exercise;
use crate::model::progress::Progress;
use crate::terminal::suggestions::Suggestions;
use crate::terminal::{Context, help, listing, next_steps};
use anyhow::Result;
use arcade::internal::label;
use std::process::ExitCode;

pub fn run(context: &Context) -> Result<ExitCode> {
    let exercises = exercise::all(&context.course)?;
    let progress = Progress::load(&context.work)?;
    say!("{}", help::heading());
    say!("{}\n", listing::tally(&exercises, &progress));
    say!(
        "{}\n",
        next_steps::describe(context, &exercises, &progress)?
    );

    let mut suggestions = Suggestions::new(context);
    suggestions.add_command(label!("Every exercise:"), "list");
    suggestions.add_command(label!("Every command:"), "--help");
    say!("{}", suggestions.table());
    Ok(ExitCode::SUCCESS)
}
