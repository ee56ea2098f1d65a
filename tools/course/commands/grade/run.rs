//! The steps of `grade`: it finds the work, marks it, and gives the results.

use super::options::Options;
use super::saving;
use crate::base::messages::tell;
use crate::compile::Compiler;
use crate::marking::intake::Intake;
use crate::marking::marker::Marker;
use crate::marking::marks::Pupil;
use crate::marking::pages::gallery::Gallery;
use crate::marking::pages::{feedback, report};
use crate::marking::{pupils, remarks, sheet, table};
use crate::model::exercise;
use crate::terminal::{Arguments, Context, building, progress_line};
use anyhow::{Context as _, Result, bail, ensure};
use arcade::internal::{explain, label};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

pub fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let options = Options::read(&context.course, arguments)?;
    let Options {
        course, set, list, ..
    } = &options;

    let mut compiler = building::with_notice(|| Compiler::new(course))?;
    let scratch = compiler.scratch()?;
    scratch.ensure_room()?;
    let intake = find_work(&options, &scratch.path)?;
    let mut class = pupils::gather(intake.pieces, list)?;

    confine(&mut compiler);
    Marker::new(&compiler, course, &set.exercises)?.mark(&mut class, &show_progress)?;
    let notices = [intake.notices, list.notices.clone()].concat();
    let remarks = remarks::all(&class, &notices);
    for remark in &remarks {
        tell!("{remark}");
    }

    let rows = sheet::rows(set, list, &class);
    // If this fails, the files are still saved first.
    let printed = print_csv(&table::csv(&rows, options.separator));
    let gallery = gallery_of(context, &options, &class);
    let report_page = report::page(set, &class, &remarks, &gallery)?;
    saving::save_report(&options.report, &report_page)?;
    saving::save_workbook(&options.report, &table::workbook(&rows)?)?;
    saving::save_feedback(&options.report, &feedback::pages(set, &class)?)?;
    printed?;

    ensure!(
        !class.iter().any(Pupil::is_partly_unmarked),
        "some work has no mark, through no fault of the pupil's. See above, and mark again."
    );
    Ok(ExitCode::SUCCESS)
}

fn find_work(options: &Options, scratch: &Path) -> Result<Intake> {
    let homework = options.homework.display();
    let exercises = exercise::all(&options.course)?;
    let intake = Intake::of(&options.homework, &exercises, scratch)
        .with_context(|| format!("the work in {homework} could not be read."))?;
    ensure!(
        !intake.pieces.is_empty() || !options.list.pupils.is_empty(),
        "there is no hand-in ZIP, work folder or Rust file in {homework}."
    );
    Ok(intake)
}

fn confine(compiler: &mut Compiler) {
    match compiler.confine() {
        Ok(()) => {
            tell!("Your pupils' code is confined: it has no network, and cannot see your files.");
        }
        Err(reason) => {
            let warning = reason.context(
                "Your pupils' code is not confined. It runs with your rights on this machine.",
            );
            tell!("{}", explain(&warning));
        }
    }
}

fn show_progress(done: usize, all: usize) {
    progress_line::show(done, all, label!("{done} of {all} programs", done, all));
}

/// A closed pipe is no fault, as in `course grade homework | head`.
fn print_csv(csv: &str) -> Result<()> {
    match io::stdout().write_all(csv.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("the CSV could not be written."),
    }
}

fn gallery_of(context: &Context, options: &Options, class: &[Pupil]) -> Gallery {
    let mut gallery = Gallery::of(class);
    if options.wants_playable_games
        && !gallery.is_empty()
        && let Err(reason) = make_playable(context, &mut gallery)
    {
        let warning = reason
            .context("The report has pictures of the pupils' own games, but cannot play them.");
        tell!("{}", explain(&warning));
    }
    gallery
}

/// Marking never installs anything.
fn make_playable(context: &Context, gallery: &mut Gallery) -> Result<()> {
    let compiler = building::with_notice(|| Compiler::for_browser(&context.course))?;
    let Some(mut compiler) = compiler else {
        bail!(
            "that needs one more part of Rust. `{} share snake --web` installs it.",
            context.command_prefix
        );
    };
    // If this fails, it has failed for the marks too, and that has been said.
    let _ = compiler.confine();
    tell!("The pupils' own games are being made playable in the report.");
    gallery.make_playable(&compiler)
}
