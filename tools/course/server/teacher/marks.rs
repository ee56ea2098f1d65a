//! The marks that the board downloads.

use super::caller::Teacher;
use crate::class::roll::Roll;
use crate::marking::class_list::ClassList;
use crate::marking::intake::Intake;
use crate::marking::marker::Marker;
use crate::marking::set_work::{Choice, SetWork};
use crate::marking::{pupils, sheet, table};
use crate::server::reply::{Reply, refused};
use crate::server::syllabus::Syllabus;
use anyhow::{Result, bail};
use arcade::internal::message;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MarksRequest {
    #[serde(default)]
    kind: MarksFormat,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum MarksFormat {
    #[default]
    Xlsx,
    Csv,
}

/// As `grade` gives them: every program is built and played again.
pub fn marks(teacher: &Teacher) -> Result<Reply> {
    let MarksRequest { kind } = teacher.call.request()?;
    let state = teacher.state;
    let roll = state.class.roll();
    if roll.seats.is_empty() {
        bail!(refused(409, message!("Nobody has joined the class yet.")));
    }
    let syllabus = state.syllabus();
    let set = work_to_mark(&roll, &syllabus)?;
    let scratch = state.compilers.wasm.scratch()?;
    let no_list = ClassList::default();
    let intake = Intake::of(
        &state.class.folder.pupils_folder(),
        &syllabus.exercises,
        &scratch.path,
    )?;
    let mut class = pupils::gather(intake.pieces, &no_list)?;
    let marker = Marker::new(&state.compilers, &syllabus.course, &set.exercises)?;
    let ignore_progress = |_, _| {};
    marker.mark(&mut class, &ignore_progress)?;

    let rows = sheet::rows(&set, &no_list, &class);
    match kind {
        MarksFormat::Xlsx => Reply::download("marks.xlsx".into(), table::workbook(&rows)?),
        MarksFormat::Csv => Reply::download("marks.csv".into(), table::csv(&rows, ',').into()),
    }
}

/// Today's exercises, or else the whole course.
fn work_to_mark(roll: &Roll, syllabus: &Syllabus) -> Result<SetWork> {
    let today = syllabus.today(roll);
    let mut choice = Choice::default();
    if !today.is_empty() {
        choice.ids = Some(today.join(","));
    }
    SetWork::of(&syllabus.course, &choice)
}
