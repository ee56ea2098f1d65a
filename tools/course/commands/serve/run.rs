//! Gets what the course in the browser needs, and starts its server.

use super::{request, step};
use crate::base::messages::tell;
use crate::book::Book;
use crate::book::games::Games;
use crate::compile::{Compiler, Rustfmt};
use crate::judge::ClassCompilers;
use crate::model::course::Course;
use crate::model::{exercise, package};
use crate::server::{self, AddedExercises, Class, Learner, LessonPages, Lessons, Network};
use crate::terminal::{
    ADDED_FOLDER, Arguments, Context, browser, building, class_compilers, editor, lessons,
    with_added_exercises,
};
use crate::web;
use anyhow::{Error, Result};
use arcade::internal::language::in_english;
use arcade::internal::{Message, explain, label, message};
use std::path::Path;
use std::process::ExitCode;

/// Makes the pages of the lessons, in any language.
type MakePages = fn(Book, Option<&Games>) -> LessonPages;

pub fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let port = request::port(arguments)?;
    match request::class(arguments)? {
        Some(folder) => serve_class(context, arguments, folder, port),
        None => serve_alone(context, port),
    }
}

fn serve_alone(context: &Context, port: u16) -> Result<ExitCode> {
    let work = &context.work;
    // Both can fail, so they come before the long builds.
    let (listener, network) = Network::listen(port, false)?;
    package::prepare(&context.course, work)?;

    let course = exercise::with_added(&context.course, Vec::new())?;
    let (wasm, lessons) = prepare(context, &course, LessonPages::whole)?;
    let compilers = building::with_notice(|| ClassCompilers::for_own_code(wasm))?;
    let (plain_course, own_work) = (course.clone(), work.clone());
    let read_course = Box::new(move || with_added_exercises(plain_course.clone(), &own_work));
    let exercises = AddedExercises::new(work.folder.join(ADDED_FOLDER), read_course)?;
    let learner = Learner::new(
        work,
        context.command_prefix.clone(),
        compilers,
        exercises,
        context.usage_lines.clone(),
    )?;
    // It returns only with an error.
    match server::serve_alone(&learner, lessons, &listener, network)? {}
}

fn serve_class(
    context: &Context,
    arguments: &Arguments,
    folder: &Path,
    port: u16,
) -> Result<ExitCode> {
    let is_on_network = arguments.has("network");
    let allows_unconfined = arguments.has("unconfined");
    let class = Class::open(folder)?;
    // The class has exercises of its own, which the server reads.
    let course = exercise::with_added(&context.course, Vec::new())?;
    let exercises = exercise::all(&course)?;

    let (wasm, lessons) = prepare(context, &course, LessonPages::of)?;
    let compilers = class_compilers::get(wasm, &exercises, allows_unconfined)?;
    if !compilers.runs_native_programs()
        && let Some(reason) = &compilers.why_unconfined
    {
        let limit = message!("Only the three exercises of lesson 7 cannot be checked here.");
        let error = Error::new(Message::verbatim(reason)).context(limit);
        tell!("{}", explain(&error));
    }
    // It returns only with an error.
    match server::serve(
        class,
        compilers,
        lessons,
        context.usage_lines.clone(),
        port,
        is_on_network,
    )? {}
}

/// Installs and builds what is missing.
fn prepare<'a>(
    context: &Context,
    course: &'a Course,
    make_pages: MakePages,
) -> Result<(Compiler<'a>, Lessons)> {
    if web::editor::ready(course).is_none() {
        tell!("{}", step::heading(2, label!("the editor")));
        editor::install(course)?;
    }

    let book =
        in_english(|| lessons::with_commands(context, Book::gather_for_page(&course.root)?))?;
    let mut games = Games::ready(course, &book);
    // Only Cargo knows if the library needs building, but a change to it outdates the games too.
    if games.is_none() {
        tell!("{}", step::heading(3, label!("the library for browsers")));
    }
    let wasm = browser::compiler(course)?;
    if Rustfmt::find(&wasm).is_none() {
        let advice = message!(
            "The button Tidy will not work, since this computer's Rust has no rustfmt. Run `rustup \
             component add rustfmt`, or install the package `rustfmt`. The server can keep running."
        );
        tell!("{advice}");
    }

    if games.is_none() {
        tell!("{}", step::heading(4, label!("the games of the lessons")));
        games = browser::lesson_games(course, &book);
    }
    let lessons = Lessons {
        english: book,
        games,
        make_pages,
    };
    Ok((wasm, lessons))
}
