//! `kit`: a copy of the course that needs no internet.

use crate::base::messages::{say, tell};
use crate::base::{bundle, files};
use crate::book::{Book, page};
use crate::model::carried;
use crate::terminal::{Arguments, Command, Context, browser, editor};
use crate::web;
use anyhow::{Context as _, Result, ensure};
use arcade::internal::label;
use std::path::Path;
use std::process::{ExitCode, Stdio};

pub const COMMAND: Command = Command {
    name: "kit",
    usage: "DIR [--no-games]",
    example: "smiley-arcade",
    summary: || label!("Lay out a copy that needs no internet"),
    run,
};

const KIT_SETTINGS: &str =
    "# This is an offline kit: Cargo takes every crate from the vendor folder.
[source.crates-io]
replace-with = \"kit\"

[source.kit]
directory = \"vendor\"
";

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let (course, folder) = (&context.course, Path::new(&arguments.operands[0]));
    // `cargo vendor` removes what it does not know, and a learner's work has no place in a kit.
    ensure!(
        files::entries(folder).is_empty(),
        "{} is not empty. Name a new folder for the kit.",
        folder.display()
    );
    let mut kit = course.files()?;
    let book = Book::gather(&course.root)?;
    let mut pages = page::render(&book);
    if !arguments.has("no-games")
        && let Some(games) = browser::lesson_games(course, &book)
    {
        games.add_to(&mut pages);
    }
    kit.extend(bundle::inside("book", pages));
    if !arguments.has("no-games") {
        match editor::install(course) {
            Ok(files) => kit.extend(bundle::inside(web::editor::FOLDER, files)),
            Err(error) => tell!("The kit has no editor, so it cannot serve a class: {error:#}"),
        }
    }
    let settings = format!("{KIT_SETTINGS}\n{}", carried::WINDOWS_LINKER);
    kit.insert(".cargo/config.toml".into(), settings.into());
    tell!("Copying the crates. Those that this machine lacks are downloaded.");
    let mut cargo = course.cargo("vendor");
    cargo
        .args(["--locked", "--quiet", "--respect-source-config"])
        .arg(std::path::absolute(folder)?.join("vendor"));
    let status = cargo
        .stdout(Stdio::null())
        .status()
        .context("could not start cargo")?;
    ensure!(
        status.success(),
        "Cargo could not copy the crates. Make the kit on a machine that has the internet."
    );
    bundle::write_new(folder, &kit)?;
    say!(
        "The kit is in {}. Copy that whole folder to each machine.",
        folder.display()
    );
    say!("The lessons are in its book/index.html.");
    if kit.keys().any(|name| name.starts_with(".sdl/")) {
        say!(
            "It has SDL for Windows, but no Rust, and no SDL for other systems: see docs/setup.md."
        );
    } else {
        say!("Rust and SDL are not in it: see docs/setup.md.");
    }
    Ok(ExitCode::SUCCESS)
}
