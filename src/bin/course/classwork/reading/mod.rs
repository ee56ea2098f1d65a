//! `read` and `site`: the lessons as web pages.

mod book;
mod highlight;
mod page;

use super::bundle::{self, Bundle};
use super::html;
use crate::command::{Context, Usage, say, tell};
use crate::course::Course;
use crate::progress::Progress;
use crate::{exercise, files};
use anyhow::{Context as _, Result, bail, ensure};
use book::Book;
use std::ffi::OsString;
use std::fs;
use std::process::{Command, ExitCode};

/// Every page and picture. The front page is `index.html`.
pub fn pages(course: &Course) -> Result<Bundle> {
    Ok(page::render(&Book::gather(&course.root)?))
}

pub fn read(context: &Context, arguments: &[OsString]) -> Result<ExitCode> {
    let Context { course, work, .. } = context;
    let book = Book::gather(&course.root)?;
    let wanted = match arguments {
        [] => current_page(context)?,
        [word] => find_page(course, &book, &word.to_string_lossy())?,
        _ => bail!(Usage(
            "`read` takes one lesson at most, as in `read 3`.".into()
        )),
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
    bundle::write_all(&folder, &page::render(&book))?;
    let path = std::path::absolute(folder.join(page::html_name(&wanted)))?;
    say!("{}", path.display());
    if !html::open_in_browser(&path) {
        tell!("No browser could be started. Open that file in one.");
    }
    Ok(ExitCode::SUCCESS)
}

/// The lesson that the learner is in, or has come to. A newcomer gets the front page.
fn current_page(Context { course, work, .. }: &Context) -> Result<String> {
    let (progress, exercises) = (Progress::load(work)?, exercise::all(course)?);
    let mut onward = exercises
        .iter()
        .skip_while(|exercise| progress.current.as_ref() != Some(&exercise.id));
    Ok(
        match onward.find(|exercise| !progress.record(&exercise.id).passed) {
            Some(exercise) => format!(
                "lessons/{}.md",
                course.lesson(&exercise.lesson.to_string())?.name
            ),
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
        .map(|lesson| format!("lessons/{}.md", lesson.name))
        .or_else(|error| {
            let mut pages = book.chapters.iter().chain(book.pages.keys());
            let found = pages
                .find(is_named)
                .or_else(|| book.chapters.iter().find(is_inside));
            found.cloned().ok_or(error)
        })
}

/// mdBook reads one folder, so the lessons and all that they link to are laid out in one for it.
pub fn site(context: &Context, arguments: &[OsString]) -> Result<ExitCode> {
    ensure!(
        arguments.is_empty(),
        Usage("`site` takes nothing after it.".into())
    );
    let course = &context.course;
    let book = Book::gather(&course.root)?;
    if !book.missing.is_empty() {
        tell!(
            "Linked to, but not in this copy of the course: {}",
            book.missing.join(", ")
        );
    }
    let (source, site) = (
        course.target().join("site-source"),
        course.target().join("site"),
    );
    let _lock = files::lock(&course.target().join("site.lock"))?;
    let _ = fs::remove_dir_all(&source);
    files::write(&source.join("SUMMARY.md"), summary(&book))?;
    bundle::write_all(&source, &book.files)?;
    for (name, markdown) in &book.pages {
        files::write(&source.join(name), markdown)?;
    }
    let mut mdbook = Command::new("mdbook");
    mdbook
        .arg("build")
        .arg(&course.root)
        .arg("--dest-dir")
        .arg(&site);
    let status = mdbook.env("MDBOOK_BOOK__SRC", &source).status();
    let status =
        status.context("could not start mdbook. Run scripts/build-site, which installs it")?;
    ensure!(
        status.success(),
        "mdbook could not build the site. It needs to be version 0.5."
    );
    say!("{}", site.join("index.html").display());
    Ok(ExitCode::SUCCESS)
}

/// mdBook makes only the pages that its summary lists, so the rest follow the lessons.
fn summary(book: &Book) -> String {
    let others = book
        .pages
        .keys()
        .filter(|page| !book.chapters.contains(page));
    let entries: String = others
        .map(|page| format!("- [{}](<{page}>)\n", book.title(page)))
        .collect();
    format!("# Summary\n{}\n# Reference\n\n{entries}", book.contents)
}
