//! `read`: a lesson, in the browser.

use crate::base::messages::{say, tell};
use crate::base::{bundle, html};
use crate::book::live::Games;
use crate::book::{self, Book, page};
use crate::compile::browser::Toolchain;
use crate::model::course::Course;
use crate::model::exercise;
use crate::model::progress::Progress;
use crate::terminal::{Arguments, Command, Context, browser};
use anyhow::{Result, ensure};
use arcade::internal::label;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "read",
    usage: "[LESSON]",
    example: "3",
    summary: || label!("Open a lesson in your browser"),
    run,
};

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let Context { course, work, .. } = context;
    let book = Book::gather(&course.root)?;
    let wanted = match arguments.word() {
        None => current_page(context)?,
        Some(word) => find_page(course, &book, &word)?,
    };
    ensure!(
        book.pages.contains_key(&wanted),
        "{wanted} is not listed in lessons/SUMMARY.md. Add it there."
    );
    // An installed course lies in a hidden folder, which Ubuntu's browsers may not open.
    let folder = if course.is_installed {
        work.folder.join("book")
    } else {
        course.target().join("book")
    };
    let write = |games: Option<Games>| {
        let mut site = page::render(&book);
        games.into_iter().for_each(|games| games.add_to(&mut site));
        bundle::write_all(&folder, &site)
    };
    let games = Games::ready(course, &book);
    let has_games = games.is_some();
    write(games)?;
    let path = std::path::absolute(folder.join(book::html_name(&wanted)))?;
    say!("{}", path.display());
    if !html::open_in_browser(&path) {
        tell!("No browser could be started. Open that file in one.");
    }
    // The lesson is open by now, so nobody waits for this. A script would have to.
    if !has_games && io::stdout().is_terminal() && Toolchain::find(course).is_some() {
        tell!("Start reading. Meanwhile the pictures are made playable; Ctrl-C skips that.");
        if let Some(games) = browser::lesson_games(course, &book) {
            write(Some(games))?;
            tell!("Reload the page to play its games.");
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// The lesson that the learner is in, or has come to. A newcomer gets the front page.
fn current_page(Context { course, work, .. }: &Context) -> Result<String> {
    let (progress, exercises) = (Progress::load(work)?, exercise::all(course)?);
    let mut onward = progress.onward(&exercises).iter();
    Ok(
        match onward.find(|exercise| !progress.record(&exercise.id).passed) {
            Some(exercise) => book::page_of(&course.lesson(&exercise.lesson.to_string())?),
            None => book::HOME.to_owned(),
        },
    )
}

/// A lesson, or else another page by its name or its folder's: `recipes`, `teacher`, `setup`.
fn find_page(course: &Course, book: &Book, word: &str) -> Result<String> {
    let endings = [format!("/{word}.md"), format!("/{word}/README.md")];
    let is_named = |page: &&String| {
        endings
            .iter()
            .any(|ending| format!("/{page}").ends_with(ending))
    };
    let is_inside = |page: &&String| page.contains(&format!("/{word}/"));
    course
        .lesson(word)
        .map(|lesson| book::page_of(&lesson))
        .or_else(|error| {
            let mut pages = book.chapters.iter().chain(book.pages.keys());
            let found = pages
                .find(is_named)
                .or_else(|| book.chapters.iter().find(is_inside));
            found.cloned().ok_or(error)
        })
}
