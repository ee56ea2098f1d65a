//! `translate`: brings the translations up to date with the English, and says what is left.

#[cfg(feature = "teacher")]
mod run;

use crate::terminal::Command;
use arcade::internal::label;

pub const COMMAND: Command = Command {
    name: "translate",
    usage: "[CODE]",
    example: "fr",
    summary: || label!("Update the translations, or start the language CODE"),
    #[cfg(feature = "teacher")]
    run: run::run,
    #[cfg(not(feature = "teacher"))]
    run: crate::terminal::teacher_tools::hand_over,
};
