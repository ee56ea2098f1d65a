//! `grade`: marks what a class has handed in.

use crate::base::messages::{Usage, tell};
use crate::base::{bundle, files};
use crate::compile::Compiler;
use crate::marking::class_list::ClassList;
use crate::marking::gallery::Gallery;
use crate::marking::intake::Intake;
use crate::marking::marker::Marker;
use crate::marking::marks::Pupil;
use crate::marking::set_work::{Choice, SetWork};
use crate::marking::{feedback, pupils, report, sheet, table};
use crate::model::exercise;
use crate::terminal::{Arguments, Context, building, progress_line};
use anyhow::{Context as _, Result, bail, ensure};
use arcade::internal::label;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

pub fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let (path, text) = (Path::new(&arguments.operands[0]), |name| {
        arguments.list(name)
    });
    let report = PathBuf::from(
        arguments
            .value("report")
            .unwrap_or("class-report.html".as_ref()),
    );
    let separator = match text("separator").as_deref() {
        None | Some(",") => ',',
        Some(";") => ';',
        Some(_) => bail!(Usage(arcade::internal::Message::verbatim(
            "--separator takes \",\" or \";\"."
        ))),
    };
    // A pupil's copy of an exercise is never read, and neither is one that this teacher has added.
    let files = arguments.values("with").map(PathBuf::from).collect();
    let course = &exercise::with_added(&context.course, files)?;
    let own = course
        .added
        .iter()
        .map(|file| exercise::id_of(file))
        .collect::<Result<_>>()?;
    let set = SetWork::of(
        course,
        &Choice {
            lessons: text("lesson"),
            weeks: text("week"),
            ids: text("only"),
            own,
        },
    )?;
    let list = arguments
        .value("class")
        .map(|file| ClassList::read(file.as_ref()))
        .transpose()?
        .unwrap_or_default();
    ensure!(
        path.exists(),
        "there is no folder {}. Check its spelling.",
        path.display()
    );
    ensure!(
        is_ours(&report),
        "{} is not an earlier report, so it is left alone. Choose another name with --report.",
        report.display()
    );

    let mut compiler = building::with_notice(|| Compiler::new(course))?;
    let (scratch, all) = (compiler.scratch()?, exercise::all(course)?);
    scratch.ensure_room()?;
    let Intake {
        pieces,
        mut notices,
        ..
    } = Intake::of(path, &all, &scratch.path)
        .with_context(|| format!("could not take the work from {}", path.display()))?;
    ensure!(
        !pieces.is_empty() || !list.pupils.is_empty(),
        "there is no hand-in ZIP, work folder or Rust file in {}.",
        path.display()
    );
    notices.extend(list.notices.iter().cloned());
    let mut class = pupils::gather(pieces, &list)?;

    match compiler.confine() {
        Ok(()) => {
            tell!("Your pupils' code is confined: it has no network, and cannot see your files.")
        }
        Err(why) => tell!(
            "Your pupils' code is not confined: {why}\nIt runs with your rights on this machine."
        ),
    }
    Marker::new(&compiler, course, &set.exercises)?.mark(&mut class, &show_progress)?;
    report::remarks(&class, &notices)
        .iter()
        .for_each(|line| tell!("{line}"));

    let rows = sheet::rows(&set, &list, &class);
    let printed = io::stdout().write_all(table::csv(&rows, separator).as_bytes());
    let mut gallery = Gallery::of(&class);
    if !gallery.is_empty()
        && !arguments.has("no-games")
        && let Err(why) = make_playable(context, &mut gallery)
    {
        tell!("The report has pictures of the pupils' own games, but cannot play them: {why:#}");
    }
    files::write(&report, report::page(&set, &class, &notices, &gallery))?;
    tell!("The report is {}", std::path::absolute(&report)?.display());
    save_beside(
        &report,
        &table::workbook(&rows)?,
        &feedback::pages(&set, &class),
    )?;
    match printed {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(error).context("could not write the CSV")
        }
        _ if class.iter().any(Pupil::is_partly_unmarked) => bail!(
            "some work has no mark, through no fault of the pupil's. See above, and mark again."
        ),
        _ => Ok(ExitCode::SUCCESS),
    }
}

/// Marking never installs anything.
fn make_playable(
    Context {
        course, spelling, ..
    }: &Context,
    gallery: &mut Gallery,
) -> Result<()> {
    let mut compiler =
        building::with_notice(|| Compiler::for_browser(course))?.with_context(|| {
            format!("that needs one more part of Rust. `{spelling} share snake --web` installs it.")
        })?;
    // If this fails, it has failed for the marks too, and that has been said.
    let _ = compiler.confine();
    tell!("Making the pupils' own games playable in the report.");
    gallery.make_playable(&compiler)
}

/// Is there nothing here, or only a page that `grade` wrote?
fn is_ours(page: &Path) -> bool {
    !page.exists() || files::read_text(page).is_ok_and(|old| old.contains(report::SIGNATURE))
}

fn save_beside(report: &Path, workbook: &[u8], pages: &bundle::Bundle) -> Result<()> {
    let beside = |ending: &str| report.with_file_name(files::stem(report) + ending);
    let mut names = (1..).map(|number| {
        beside(&if number == 1 {
            ".xlsx".into()
        } else {
            format!("-{number}.xlsx")
        })
    });
    let book = names
        .find(|name| !name.exists() || table::is_untouched(name))
        .unwrap_or_default();
    files::write(&book, workbook)?;
    tell!("The marks, for a spreadsheet, are {}", book.display());

    let folder = beside("-feedback");
    for (name, old) in bundle::children(&folder) {
        if is_ours(&old) {
            fs::remove_file(&old)?;
        }
        ensure!(
            !old.exists() || !pages.contains_key(&name),
            "{} is not an earlier page, so it is left alone. Move it away.",
            old.display()
        );
    }
    bundle::write_all(&folder, pages)?;
    tell!("A page to return to each pupil is in {}", folder.display());
    Ok(())
}

fn show_progress(done: usize, all: usize) {
    progress_line::show(done, all, label!("{done} of {all} programs", done, all));
}
