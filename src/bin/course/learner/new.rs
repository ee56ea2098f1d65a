//! `new`: a game of the learner's own.

use super::play::Game;
use super::{id_in, suggestions, unexpected};
use crate::build::package;
use crate::command::{Context, Usage, say};
use crate::exercise::{self, stage};
use crate::files;
use crate::words::quoted;
use anyhow::{Result, bail, ensure};
use std::ffi::OsString;
use std::process::ExitCode;

const LONGEST_NAME: usize = 40;

/// Names that Cargo, this course or Windows keeps for itself. COM1 to LPT9 are Windows' too.
const RESERVED: &str =
    "arcade assets build course deps examples incremental main sdl2 aux con nul prn";

pub fn run(context: &Context, arguments: &[OsString]) -> Result<ExitCode> {
    let Context {
        course,
        work,
        spelling,
    } = context;
    let (name, original) = match arguments {
        [name] if name != "--from" => (name, None),
        [name, flag, id] | [flag, id, name] if flag == "--from" => (name, Some(id_in(id))),
        [_, extra, ..] if extra != "--from" && arguments[0] != "--from" => bail!(unexpected(extra)),
        _ => bail!(Usage(format!(
            "write it like this: {spelling} new my_game, or {spelling} new my_game --from snake"
        ))),
    };
    let name = name.to_string_lossy();
    check_name(context, &name)?;
    let source = match &original {
        Some(id) => copy_of(context, id)?,
        None => stage::blank(course)?.replace("\"My game\"", &format!("\"{}\"", title_of(&name))),
    };
    package::prepare(course, work)?;
    let _lock = work.lock()?;
    let file = work.source(&name);
    ensure!(
        file.symlink_metadata().is_err(),
        "you already have {}, so it was left as it is. Choose another name.",
        files::shown(&file)
    );
    package::supply_included_assets(course, work, &source)?;
    files::write(
        &file,
        format!(
            "//! {}.\n\n{}",
            title_of(&name),
            exercise::without_header(&source)
        ),
    )?;
    say!("Your game is {}.", files::shown(&file));
    say!(
        "Put its pictures and sounds in {}.",
        files::shown(&work.assets())
    );
    let rows = [
        ("Play it:", format!("play {name}")),
        ("Reopen on saving:", format!("watch {name}")),
    ];
    say!("{}", suggestions(context, &rows));
    Ok(ExitCode::SUCCESS)
}

fn check_name(context: &Context, name: &str) -> Result<()> {
    let is_allowed = |letter: char| matches!(letter, 'a'..='z' | '0'..='9' | '_' | '-');
    let is_device = matches!(
        name.as_bytes(),
        [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
    );
    // To Cargo, `-` and `_` are the same letter.
    let plain = name.replace('-', "_");
    let problem = if !name.starts_with(|letter: char| letter.is_ascii_lowercase())
        || !name.chars().all(is_allowed)
        || name.len() > LONGEST_NAME
    {
        format!(
            "Start with a letter, and use up to {LONGEST_NAME} of a to z, 0 to 9 and _, as in space_cats."
        )
    } else if is_device
        || RESERVED.split(' ').any(|word| word == name)
        || context.course.stages().contains(&plain)
        || exercise::find(&exercise::all(&context.course)?, &plain).is_ok()
    {
        format!("That name is taken. Try my_{name}.")
    } else {
        return Ok(());
    };
    bail!(Usage(format!(
        "a game cannot be called {}. {problem}",
        quoted(name)
    )))
}

fn copy_of(context: &Context, id: &str) -> Result<String> {
    let file = Game::named(context, id)?.source(context);
    ensure!(
        file.exists(),
        "you have not started {id}, so there is nothing to copy. To start it: {} start {id}",
        context.spelling
    );
    stage::single_file(&file)
}

/// "Space cats" for `space_cats`.
fn title_of(name: &str) -> String {
    name[..1].to_uppercase() + &name[1..].replace(['_', '-'], " ")
}
