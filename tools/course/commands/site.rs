//! `site`: the lessons as a folder to publish on any web host.

use crate::base::messages::{say, tell};
use crate::base::{file_set, files};
use crate::book::{self, hosting};
use crate::language;
use crate::terminal::{Arguments, Command, Context, browser, lessons};
use anyhow::{Context as _, Result};
use arcade::internal::{label, message};
use std::fs;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "site",
    usage: "[--no-games]",
    example: "",
    summary: || label!("Build the lessons into a site"),
    run,
};

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let course = &context.course;
    let book = lessons::english_book(context)?;
    if !book.missing.is_empty() {
        let warning =
            message!("The lessons link to these files, which are not in this copy of the course:");
        tell!("{warning}\n  {}", book.missing.join("\n  "));
    }
    let mut site = lessons::pages_in(context, &book, &language::codes(&course.root))?;
    if !arguments.has("no-games")
        && let Some(games) = browser::lesson_games(course, &book)
    {
        games.add_to(&mut site);
    }
    site.extend(hosting::files());

    let folder = course.target().join("site");
    let _one_at_a_time = files::lock(&folder.with_extension("lock"))?;
    // The whole folder is published, so no page of an earlier build may stay in it.
    if folder.exists() {
        fs::remove_dir_all(&folder).context(message!(
            "The earlier site in {folder} could not be removed.",
            folder = files::shown(&folder)
        ))?;
    }
    file_set::write_all(&folder, &site)?;
    say!("{}", folder.join(book::html_name(book::HOME)).display());
    Ok(ExitCode::SUCCESS)
}
