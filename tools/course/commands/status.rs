//! `course` with no command: where the learner stands.

use crate::base::messages::say;
use crate::model::exercise;
use crate::model::progress::Progress;
use crate::terminal::Context;
use crate::terminal::standing::{tally, what_next};
use anyhow::Result;
use std::process::ExitCode;

pub fn run(context: &Context) -> Result<ExitCode> {
    let exercises = exercise::all(&context.course)?;
    let progress = Progress::load(&context.work)?;
    say!(
        "Smiley Arcade: learn Rust by building games.\n{}\n",
        tally(&exercises, &progress)
    );
    say!("{}\n", what_next(context, &exercises, &progress)?);
    let rows = [
        ("Every exercise:", "list".to_owned()),
        ("Every command:", "--help".to_owned()),
    ];
    say!("{}", context.suggestions(&rows));
    Ok(ExitCode::SUCCESS)
}
