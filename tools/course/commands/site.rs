//! `site`: the lessons as a site, built by mdBook.

use crate::base::messages::{say, tell};
use crate::base::{bundle, files};
use crate::book::{Book, html_name};
use crate::terminal::{Arguments, Command, Context, browser};
use anyhow::{Context as _, Result, ensure};
use arcade::internal::label;
use std::fs;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "site",
    usage: "[--no-games]",
    example: "",
    summary: || label!("Build the lessons into a site with mdBook"),
    run,
};

/// mdBook reads one folder, so the lessons and all that they link to are laid out in one for it.
fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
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
    let mut mdbook = std::process::Command::new("mdbook");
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
    if !arguments.has("no-games")
        && let Some(games) = browser::lesson_games(course, &book)
    {
        let names: Vec<String> = book.pages.keys().map(|page| html_name(page)).collect();
        let mut pages = bundle::gather(&site, &Vec::from_iter(names.iter().map(String::as_str)))?;
        games.add_to(&mut pages);
        bundle::write_all(&site, &pages)?;
    }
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
