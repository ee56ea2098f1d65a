//! `hand-in`: the learner's work as a ZIP.

use crate::base::file_set::{self, size_in_words};
use crate::base::files;
use crate::base::messages::{Usage, say};
use crate::base::tree::Node;
use crate::model::hand_in::{HandIn, file_stem_for, tidy_name};
use crate::model::misplaced_assets;
use crate::terminal::{Arguments, Command, Context};
use anyhow::{Context as _, Result, bail};
use arcade::internal::{Message, label, message};
use std::ffi::OsStr;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "hand-in",
    usage: "NAME...",
    example: "Ada Lovelace",
    summary: || label!("Pack your work as a ZIP under your name"),
    run,
};

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    // A full name needs no quotation marks.
    let name = tidy_name(&arguments.operands.join(OsStr::new(" ")).to_string_lossy());
    if name.is_empty() {
        let command = context.command_line("hand-in Ada Lovelace");
        bail!(Usage(message!(
            "give your name, as in `{command}`.",
            command
        )));
    }
    let programs = context.work.programs();
    let folder = files::shown(&context.work.folder);
    if programs.is_empty() {
        bail!(message!(
            "there is no work in {folder} yet. Begin with `{command}`.",
            folder,
            command = context.command_line("start")
        ));
    }

    let zip = pack(context, &name).context(message!("{folder} could not be packed.", folder))?;
    let saved = file_set::save_zip(&file_stem_for(&name), &zip)?;
    let packed = message!(
        "The work of {name} is packed ({size}). It holds these programs:",
        name,
        size = size_in_words(zip.len() as u64)
    );
    say!("{}", packed.and(Message::verbatim(programs.join(", "))));
    say!(
        "{}",
        message!("Give this file to your teacher, or `import` it on another machine:")
    );
    say!("{saved}");
    Ok(ExitCode::SUCCESS)
}

fn pack(context: &Context, name: &str) -> Result<Vec<u8>> {
    let mut hand_in = HandIn::from_folder(&Node::Disk(context.work.folder.clone()))?;
    for (file, contents) in misplaced_assets::used_by(&context.course, &hand_in.files)? {
        say!(
            "{}",
            message!(
                "Your games use the course's {file}, so it is packed too.",
                file
            )
        );
        hand_in.files.insert(file, contents);
    }
    hand_in.into_zip(name, &context.work)
}
