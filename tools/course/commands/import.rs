//! `import`: a hand-in, unpacked into the work folder.

use crate::base::files;
use crate::base::messages::say;
use crate::model::hand_in::HandIn;
use crate::model::importing;
use crate::model::work::Work;
use crate::terminal::{Arguments, Command, Context};
use anyhow::{Context as _, Result};
use arcade::internal::{label, message, shell_word};
use std::path::Path;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "import",
    usage: "FILE",
    example: "Ada-Lovelace.zip",
    summary: || label!("Unpack a ZIP from hand-in into your work"),
    run,
};

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let work = &context.work;
    let path = Path::new(&arguments.operands[0]);
    let hand_in = open_and_check(work, path).context(message!(
        "nothing was imported from {file}.",
        file = shell_word(&path.to_string_lossy())
    ))?;
    let imported = importing::import(work, &hand_in)?;

    for (file, backup) in &imported.replaced {
        let words = message!(
            "{file} was replaced. The one that was here is now {backup}.",
            file = files::shown(file),
            backup = files::shown(backup)
        );
        say!("{words}");
    }
    for note in hand_in.notes() {
        say!("{note}");
    }
    let folder = &work.shown;
    let result = match &hand_in.label.name {
        Some(name) => message!(
            "The work of {name} was imported into {folder}.",
            name,
            folder
        ),
        None => message!("The work was imported into {folder}.", folder),
    };
    let counts = label!(
        "New files: {new}. Replaced: {replaced}. Already the same: {same}.",
        new = imported.new,
        replaced = imported.replaced.len(),
        same = imported.same
    );
    say!("{}", result.and_line(counts));
    Ok(ExitCode::SUCCESS)
}

/// Writes nothing.
fn open_and_check(work: &Work, path: &Path) -> Result<HandIn> {
    let hand_in = HandIn::open(path)?;
    importing::check(work, &hand_in)?;
    Ok(hand_in)
}
