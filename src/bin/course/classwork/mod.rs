//! The commands for a class: reading, homework, marking, sharing and installing.

use crate::command::Command;
use anyhow::{Result, bail};
use std::path::PathBuf;

pub const COMMANDS: &[Command] = &[];

/// The course's files, for a `course` that has no checkout.
pub fn installed_root() -> Result<PathBuf> {
    bail!("there is no course here. Go to the course's folder, and try again.")
}
