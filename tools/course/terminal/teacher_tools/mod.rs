//! Turns on the feature `teacher`, for a command that needs it: `course` builds itself again with the
//! feature, and hands the whole command line over to that build.

mod build;
mod progress;

use super::{Arguments, Context, process};
use anyhow::{Context as _, Result};
use arcade::internal::message;
use std::env;
use std::process::{Command, ExitCode};

/// By now the arguments have been read once, so a mistyped command has built nothing.
pub fn hand_over(context: &Context, _: &Arguments) -> Result<ExitCode> {
    let mut teacher = Command::new(build::build(&context.course)?);
    teacher.args(env::args_os().skip(1));
    teacher.env("SMILEY_COURSE_ROOT", &context.course.root);
    process::run_in_our_place(&mut teacher)
        .context(message!("the teacher's tools could not be started."))
}
