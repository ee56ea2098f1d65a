//! The steps of `grade`: it finds the work, marks it, and gives the results.

use super::export;
use super::options::Options;
use super::saving::Saver;
use super::served::ServedClass;
use crate::base::messages::tell;
use crate::compile::Scratch;
use crate::judge::{self, ClassCompilers};
use crate::marking::intake::Intake;
use crate::marking::marker::Marker;
use crate::marking::marks::{Mark, Pupil};
use crate::marking::pages::gallery::Gallery;
use crate::marking::pages::{feedback, report};
use crate::marking::pupils::Gathered;
use crate::marking::seats::Seats;
use crate::marking::{inserted_lessons, pupils, remarks, sheet, table};
use crate::model::exercise::{self, Exercise};
use crate::terminal::{Arguments, Context, browser, class_compilers, progress_line};
use anyhow::{Context as _, Result, ensure};
use arcade::internal::{explain, label};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

pub fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let scratch = Scratch::new(&context.course)?;
    let options = Options::read(&context.course, arguments, &scratch.path)?;
    let Options { course, set, .. } = &options;

    options.comments.keep_copies(&options.report)?;
    scratch.ensure_room()?;
    let Gathered {
        mut class,
        list,
        notices: work_notices,
    } = gather(&options, &scratch.path)?;
    let list = &list;

    let wasm = browser::compiler(course)?;
    let compilers = class_compilers::get(wasm, &set.exercises, options.allows_unconfined)?;
    Marker::new(&compilers, course, &set.exercises)?.mark(&mut class, &show_progress)?;
    let notices = [
        work_notices,
        options.set_notices.clone(),
        inserted_lessons::notices(set, &class),
        list.notices.clone(),
        options.comments.give_to(&mut class),
    ]
    .concat();
    let remarks = remarks::all(&class, &notices);
    for remark in &remarks {
        tell!("{remark}");
    }

    let rows = sheet::rows(set, list, &class);
    let csv = table::csv(&rows, options.separator);
    // If this fails, the files are still saved first.
    let printed = print_csv(&csv);
    let gallery = gallery_of(&compilers, &options, &class);
    let report_page = report::page(set, &class, &remarks, &gallery)?;
    let mut saver = Saver::beside(&options.report);
    saver.save_report(&report_page);
    saver.save_feedback(&feedback::pages(set, &class)?);
    saver.save_tables(&table::workbook(&rows)?, &csv);
    // A first line that turned out to be a pupil leaves a list with no headings.
    let export = options.export.as_ref().filter(|_| list.headings.is_some());
    export::save(export, set, &class, &mut saver);
    options.comments.tell_of_unused(&options.report, set);
    saver.finish()?;
    printed?;

    ensure_all_is_marked(&compilers, &set.exercises, &class)?;
    Ok(ExitCode::SUCCESS)
}

fn gather(options: &Options, scratch: &Path) -> Result<Gathered> {
    let list = options.list.clone();
    match &options.served {
        Some(served) => {
            pupils::of_seats(find_seats(served, options, scratch)?, list, &options.gifts)
        }
        None => pupils::of_download(find_work(options, scratch)?, list, &options.gifts),
    }
}

fn find_seats(served: &ServedClass, options: &Options, scratch: &Path) -> Result<Seats> {
    let homework = options.homework.display();
    let seats = served.seats(scratch)?;
    ensure!(
        !seats.pupils.is_empty(),
        "the class in {homework} has no pupils, so there is nothing to mark.\n{}",
        seats.notices.join("\n")
    );
    tell!(
        "{homework} is the work of a served class. {}.",
        options.set.title
    );
    Ok(seats)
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

fn ensure_all_is_marked(
    compilers: &ClassCompilers,
    set: &[Exercise],
    class: &[Pupil],
) -> Result<()> {
    let mut lacks_native_marks = false;
    let mut lacks_other_marks = false;
    for pupil in class {
        for (exercise, answer) in set.iter().zip(&pupil.answers) {
            if answer.mark != Mark::Unmarked {
                continue;
            }
            if judge::calls_sdl(exercise) && !compilers.runs_native_programs() {
                lacks_native_marks = true;
            } else {
                lacks_other_marks = true;
            }
        }
    }
    let mut problems = Vec::new();
    if lacks_other_marks {
        problems.push(
            "some work has no mark, through no fault of the pupil's. See above, and mark again."
                .to_owned(),
        );
    }
    if lacks_native_marks && let Some(reason) = &compilers.why_unconfined {
        problems.push(format!(
            "the answers to lesson 7 have no mark. They call SDL itself, so they would run with your \
             rights on this computer.\nreason: {reason}\nhelp: To get totals without them, add \
             --lesson 0-6,8-16. To mark them, first read all of their files in the report. If you trust \
             every one, mark again with --unconfined."
        ));
    }
    ensure!(problems.is_empty(), problems.join("\n"));
    Ok(())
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

fn gallery_of(compilers: &ClassCompilers, options: &Options, class: &[Pupil]) -> Gallery {
    let mut gallery = Gallery::of(class);
    if !options.wants_playable_games || gallery.is_empty() {
        return gallery;
    }
    tell!("The pupils' own games are being made playable in the report.");
    if let Err(reason) = gallery.make_playable(&compilers.wasm) {
        let warning = reason
            .context("The report has pictures of the pupils' own games, but cannot play them.");
        tell!("{}", explain(&warning));
    }
    gallery
}
