//! `init`: a new copy of the course.

use crate::base::file_set;
use crate::base::messages::say;
use crate::terminal::{Arguments, Command, Context};
use anyhow::Result;
use arcade::internal::{label, message, shell_word};
use std::path::Path;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "init",
    usage: "DIR",
    example: "smiley-arcade",
    summary: || label!("Lay out a new copy of the course"),
    run,
};

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let folder = Path::new(&arguments.operands[0]);
    file_set::write_new(folder, &context.course.files()?)?;
    say!(
        "{}\n",
        message!(
            "The course is in {folder}. To begin:",
            folder = folder.display()
        )
    );
    say!("    cd {}", shell_word(&folder.to_string_lossy()));
    say!("    {}", Path::new(".").join("course").display());
    Ok(ExitCode::SUCCESS)
}
