//! `read`: a lesson, in the browser.

use crate::base::messages::{say, tell};
use crate::base::{file_set, html};
use crate::book::games::Games;
use crate::book::languages::folder_of;
use crate::book::{self, Book};
use crate::compile::browser::Toolchain;
use crate::model::course::Course;
use crate::model::exercise;
use crate::model::progress::Progress;
use crate::terminal::{Arguments, Command, Context, browser, lessons};
use anyhow::{Result, bail};
use arcade::internal::language::{self, ENGLISH};
use arcade::internal::{label, message};
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "read",
    usage: "[LESSON]",
    example: "3",
    summary: || label!("Open a lesson in your browser"),
    run,
};

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let course = &context.course;
    let book = lessons::english_book(context)?;
    let wanted = match arguments.word() {
        None => current_page(context)?,
        Some(word) => find_page(course, &book, &word)?,
    };
    if !book.pages.contains_key(&wanted) {
        bail!(message!(
            "{page} is not listed in {summary}. Add it there.",
            page = wanted,
            summary = book::SUMMARY
        ));
    }

    let games = Games::ready(course, &book);
    write_book(context, &book, games.as_ref())?;
    let page = folder_of(&language::current().code) + &book::html_name(&wanted);
    let path = std::path::absolute(book_folder(context).join(page))?;
    say!("{}", path.display());
    if !html::open_in_browser(&path) {
        let advice = message!("No browser could be started. Open that file in one.");
        tell!("{advice}");
    }

    // The lesson is open by now, so a person does not wait for the games. A script would have to.
    if games.is_none() && io::stdout().is_terminal() && Toolchain::find(course).is_some() {
        add_games(context, &book)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn book_folder(context: &Context) -> PathBuf {
    // An installed course lies in a hidden folder, which Ubuntu's browsers may not open.
    if context.course.is_installed {
        context.work.folder.join("book")
    } else {
        context.course.target().join("book")
    }
}

/// In English and the learner's language. Nobody should wait for the others.
fn write_book(context: &Context, book: &Book, games: Option<&Games>) -> Result<()> {
    let mut codes = vec![ENGLISH.to_owned(), language::current().code.clone()];
    codes.dedup();
    let mut site = lessons::pages_in(context, book, &codes)?;
    if let Some(games) = games {
        games.add_to(&mut site);
    }
    file_set::write_all(&book_folder(context), &site)
}

fn add_games(context: &Context, book: &Book) -> Result<()> {
    let notice = message!(
        "You can start reading. The games of the lessons are being built. To skip that, press Ctrl-C."
    );
    tell!("{notice}");
    if let Some(games) = browser::lesson_games(&context.course, book) {
        write_book(context, book, Some(&games))?;
        tell!("{}", message!("Reload the page to play its games."));
    }
    Ok(())
}

/// The lesson that the learner is in, or has come to. A newcomer gets the front page.
fn current_page(context: &Context) -> Result<String> {
    let progress = Progress::load(&context.work)?;
    let exercises = exercise::all(&context.course)?;
    for exercise in progress.current_and_later(&exercises) {
        if !progress.record(&exercise.id).passed {
            let lesson = context.course.lesson(&exercise.lesson.to_string())?;
            return Ok(book::page_of(&lesson));
        }
    }
    Ok(book::HOME.to_owned())
}

/// A lesson, or else another page. If there is neither, the error suggests a lesson.
fn find_page(course: &Course, book: &Book, word: &str) -> Result<String> {
    match course.lesson(word) {
        Ok(lesson) => Ok(book::page_of(&lesson)),
        Err(no_such_lesson) => page_named(book, word).ok_or(no_such_lesson),
    }
}

/// A page by its own name or its folder's: `recipes`, `setup`, `teacher`.
fn page_named(book: &Book, word: &str) -> Option<String> {
    let endings = [format!("/{word}.md"), format!("/{word}/README.md")];
    for page in book.reading_order() {
        let path = format!("/{page}");
        if endings.iter().any(|ending| path.ends_with(ending)) {
            return Some(page.to_owned());
        }
    }
    let folder = format!("/{word}/");
    let first_inside = book.chapters.iter().find(|page| page.contains(&folder));
    first_inside.cloned()
}
