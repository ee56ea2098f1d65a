//! Asks another program a question.

use anyhow::{Context, Result};
use arcade::internal::message;
use std::process::Command;

/// What a program prints, whether or not it succeeds.
pub fn output_of(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command
        .output()
        .context(message!("{program} could not be started.", program))?;
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
