//! `init`: a new copy of the course.

use crate::base::bundle;
use crate::base::messages::say;
use crate::terminal::{Arguments, Command, Context};
use anyhow::Result;
use arcade::internal::label;
use arcade::internal::shell_word;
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
    bundle::write_new(folder, &context.course.files()?)?;
    let launcher = Path::new(".").join("course");
    say!("The course is in {}. To begin:\n", folder.display());
    say!(
        "    cd {}\n    {}",
        shell_word(&folder.to_string_lossy()),
        launcher.display()
    );
    Ok(ExitCode::SUCCESS)
}
