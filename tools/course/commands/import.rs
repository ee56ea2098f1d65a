//! `import`: a hand-in, unpacked into the work folder.

use crate::base::files;
use crate::base::messages::say;
use crate::model::hand_in::HandIn;
use crate::model::importing::{self, Imported};
use crate::terminal::{Arguments, Command, Context};
use anyhow::{Context as _, Result};
use arcade::internal::label;
use arcade::internal::shell_word;
use std::path::Path;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "import",
    usage: "FILE",
    example: "Ada-Lovelace.zip",
    summary: || label!("Unpack such a ZIP into your work"),
    run,
};

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let (work, path) = (&context.work, Path::new(&arguments.operands[0]));
    let refusal = || {
        format!(
            "nothing was imported from {}",
            shell_word(&path.to_string_lossy())
        )
    };
    let hand_in = HandIn::open(path).with_context(refusal)?;
    importing::check(work, &hand_in).with_context(refusal)?;
    let Imported {
        new,
        same,
        replaced,
    } = importing::import(work, &hand_in)?;
    for (file, backup) in &replaced {
        say!(
            "Replacing {}. The one that was here is now {}.",
            files::shown(file),
            files::shown(backup)
        );
    }
    hand_in
        .note_on_names()
        .iter()
        .for_each(|note| say!("{note}"));
    let owner = hand_in
        .label
        .name
        .map_or(String::new(), |name| format!(" of {name}"));
    say!(
        "Imported the work{owner} into {}: {new} new, {} replaced, {same} already the same.",
        work.shown,
        replaced.len()
    );
    Ok(ExitCode::SUCCESS)
}
