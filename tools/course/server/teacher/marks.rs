//! The marks that the board downloads.

use super::caller::Teacher;
use crate::base::file_set::FileSet;
use crate::marking::class_list::ClassList;
use crate::marking::marker::Marker;
use crate::marking::set_work::{Choice, SetWork};
use crate::marking::{inserted_lessons, remarks, seats, sheet, table};
use crate::server::rechecking;
use crate::server::reply::{Reply, refused};
use anyhow::{Result, bail};
use arcade::internal::message;
use serde::{Deserialize, Serialize};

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

#[derive(Serialize)]
struct MarksReply {
    /// The lines that `grade` prints. They name pupils.
    remarks: Vec<String>,
}

/// As `grade` gives them, for today's exercises or else the whole course. Every program is built and played again.
pub fn marks(teacher: &Teacher) -> Result<Reply> {
    let MarksRequest { kind } = teacher.call.request()?;
    let state = teacher.state;
    let roll = state.class.roll();
    if roll.seats.is_empty() {
        bail!(refused(409, message!("Nobody has joined the class yet.")));
    }
    rechecking::catch_up(state);
    let syllabus = state.syllabus();
    let mut choice = Choice::default();
    let set_notices = choice.set_today(&syllabus.course, &roll.today)?;
    let set = SetWork::of(&syllabus.course, &choice)?;
    let scratch = state.common.compilers.wasm.scratch()?;
    let seats = seats::of_class(&state.class.folder, Some(&roll), &scratch.path)?;
    let mut class = seats.pupils;
    let marker = Marker::new(&state.common.compilers, &syllabus.course, &set.exercises)?;
    let ignore_progress = |_, _| {};
    marker.mark(&mut class, &ignore_progress)?;

    let rows = sheet::rows(&set, &ClassList::default(), &class);
    let (name, bytes) = match kind {
        MarksFormat::Xlsx => ("marks.xlsx", table::workbook(&rows)?),
        MarksFormat::Csv => ("marks.csv", table::csv(&rows, ',').into()),
    };
    let notices = [
        seats.notices,
        set_notices,
        inserted_lessons::notices(&set, &class),
    ];
    let remarks = remarks::all(&class, &notices.concat());
    let files = FileSet::from([(name.to_owned(), bytes)]);
    Reply::with_files(&MarksReply { remarks }, &files)
}
