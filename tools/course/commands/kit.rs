//! `kit`: a copy of the course that needs no internet.

use crate::base::file_set::{self, FileSet};
use crate::base::files;
use crate::base::messages::{say, tell};
use crate::language;
use crate::model::course::Course;
use crate::model::embedded;
use crate::terminal::{Arguments, Command, Context, browser, editor, lessons, problems};
use crate::web;
use anyhow::{Context as _, Result, bail};
use arcade::internal::{Message, label, message};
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
    let course = &context.course;
    let folder = Path::new(&arguments.operands[0]);
    // `cargo vendor` removes what it does not know, and a learner's work has no place in a kit.
    if !files::entries(folder).is_empty() {
        bail!(message!(
            "{folder} is not empty. Name a new folder for the kit.",
            folder = folder.display()
        ));
    }

    let mut kit = course.files()?;
    let rust_version = add_target(course, &mut kit);
    let with_games = !arguments.has("no-games") && rust_version.is_some();
    kit.extend(file_set::inside("book", book_files(context, with_games)?));
    add_editor(course, &mut kit);
    let settings = format!("{KIT_SETTINGS}\n{}", embedded::WINDOWS_LINKER);
    kit.insert(".cargo/config.toml".into(), settings.into());
    copy_crates(course, folder)?;
    file_set::write_new(folder, &kit)?;
    say!("{}", instructions(folder, &kit, rust_version));
    Ok(ExitCode::SUCCESS)
}

fn book_files(context: &Context, with_games: bool) -> Result<FileSet> {
    let course = &context.course;
    let book = lessons::english_book(context)?;
    let mut pages = lessons::pages_in(context, &book, &language::codes(&course.root))?;
    if with_games && let Some(games) = browser::lesson_games(course, &book) {
        games.add_to(&mut pages);
    }
    Ok(pages)
}

/// Gives the version of Rust that it fits. Learners can use a kit without the target or the editor,
/// so a failure of either is only a warning.
fn add_target(course: &Course, kit: &mut FileSet) -> Option<String> {
    let added = browser::toolchain(course).and_then(|toolchain| {
        kit.extend(toolchain.files_for_kit(course)?);
        Ok(toolchain.version(course))
    });
    added.unwrap_or_else(|error| {
        let warning =
            message!("the kit will have no target for browsers, and no games in its lessons.");
        problems::warn_with_reason(warning, error);
        None
    })
}

fn add_editor(course: &Course, kit: &mut FileSet) {
    match editor::install(course) {
        Ok(files) => kit.extend(file_set::inside(web::editor::FOLDER, files)),
        Err(error) => {
            let warning = message!("the kit will have no editor, so it cannot serve a class.");
            problems::warn_with_reason(warning, error);
        }
    }
}

fn copy_crates(course: &Course, folder: &Path) -> Result<()> {
    let notice = message!("Copying the crates. Those that this machine lacks are downloaded.");
    tell!("{notice}");
    let status = course
        .cargo("vendor")
        .args(["--locked", "--quiet", "--respect-source-config"])
        .arg(std::path::absolute(folder)?.join("vendor"))
        .stdout(Stdio::null())
        .status()
        .context(message!("Cargo could not be started."))?;
    if !status.success() {
        bail!(message!(
            "Cargo could not copy the crates. Make the kit on a machine that has the internet."
        ));
    }
    Ok(())
}

fn instructions(folder: &Path, kit: &FileSet, rust_version: Option<String>) -> Message {
    let has_sdl = kit.keys().any(|name| name.starts_with(".sdl/"));
    let still_needed = if has_sdl {
        message!(
            "It has SDL for Windows, but no Rust, and no SDL for other systems: see docs/setup.md."
        )
    } else {
        message!("Rust and SDL are not in it: see docs/setup.md.")
    };
    let for_teachers = match rust_version {
        Some(version) => message!(
            "It was made for Rust {version}. To mark or serve a class with no internet, a computer \
             needs exactly that version.",
            version
        ),
        None => message!("It cannot mark or serve a class with no internet."),
    };
    message!(
        "The kit is in {folder}. Copy that whole folder to each machine.",
        folder = folder.display()
    )
    .and_line(message!("The lessons are in its book/index.html."))
    .and_line(still_needed)
    .and_line(for_teachers)
}
