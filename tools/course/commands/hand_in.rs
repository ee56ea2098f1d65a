//! `hand-in`: the learner's work as a ZIP.

use crate::base::bundle::{self, size_in_words};
use crate::base::files;
use crate::base::messages::{Usage, say};
use crate::base::tree::Node;
use crate::model::hand_in::{HandIn, file_stem_for, tidy_name};
use crate::model::strays;
use crate::terminal::{Arguments, Command, Context};
use anyhow::{Context as _, Result, ensure};
use arcade::internal::label;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "hand-in",
    usage: "NAME...",
    example: "Ada Lovelace",
    summary: || label!("Pack your work as a ZIP under your name"),
    run,
};

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let Context { work, spelling, .. } = context;
    // A full name needs no quotation marks.
    let name = tidy_name(&arguments.operands.join(" ".as_ref()).to_string_lossy());
    ensure!(
        !name.is_empty(),
        Usage(arcade::internal::Message::verbatim(format!(
            "give your name, as in `{spelling} hand-in Ada Lovelace`."
        )))
    );
    let (programs, folder) = (work.programs(), files::shown(&work.folder));
    ensure!(
        !programs.is_empty(),
        "there is no work in {folder} yet. Begin with `{spelling} start`."
    );
    let pack = || {
        let mut hand_in = HandIn::from_folder(&Node::Disk(work.folder.clone()))?;
        let strays = strays::used_by(&context.course, &hand_in.files)?;
        strays
            .keys()
            .for_each(|name| say!("Your games use the course's {name}, so it is packed too."));
        hand_in.files.extend(strays);
        hand_in.into_zip(&name, work)
    };
    let zip = pack().with_context(|| format!("could not pack {folder}"))?;
    let path = bundle::save_zip(&file_stem_for(&name), &zip)?;
    say!(
        "Packed the work of {name} ({}): {}",
        size_in_words(zip.len() as u64),
        programs.join(", ")
    );
    say!("Give this file to your teacher, or `import` it on another machine:");
    say!("{path}");
    Ok(ExitCode::SUCCESS)
}
