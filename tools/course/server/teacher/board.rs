//! What the board shows of the course and of each pupil.

use super::caller::Teacher;
use super::seating::Seating;
use crate::class::roll::Seat;
use crate::model::progress::Progress;
use crate::server::network::Address;
use crate::server::reply::Reply;
use crate::server::state::State;
use crate::server::syllabus::ListedLesson;
use anyhow::Result;
use serde::Serialize;

#[derive(Serialize)]
struct CourseReply<'a> {
    lessons: &'a [ListedLesson],
}

pub fn course(teacher: &Teacher) -> Result<Reply> {
    let lessons = &teacher.state.syllabus().lessons;
    Reply::json(&CourseReply { lessons })
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Board<'a> {
    code: &'a str,
    seating: Seating<'a>,
    addresses: Vec<Address>,
    address_warning: Option<String>,
    today: &'a [String],
    hides_solutions: bool,
    is_closed: bool,
    pupils: Vec<Row<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Row<'a> {
    id: &'a str,
    name: &'a str,
    /// The name of their program. It is empty until they open one.
    doing: String,
    /// Seconds since their page last called.
    silence: Option<u64>,
    passed: Vec<String>,
    hints: usize,
    saw_solution: bool,
    trouble: Option<RowTrouble>,
}

#[derive(Serialize)]
struct RowTrouble {
    seconds: u64,
    count: usize,
    cause: String,
}

pub fn board(teacher: &Teacher) -> Result<Reply> {
    let roll = teacher.state.class.roll();
    let rows = roll.seats.iter().map(|seat| row(teacher.state, seat));
    let found = teacher.network.addresses(&roll.code);
    Reply::json(&Board {
        code: &roll.code,
        seating: Seating::of(teacher.state, &roll),
        addresses: found.addresses,
        address_warning: found.warning.map(|warning| warning.to_string()),
        today: &roll.today,
        hides_solutions: roll.hides_solutions,
        is_closed: roll.is_closed,
        pupils: rows.collect(),
    })
}

fn row<'a>(state: &State, seat: &'a Seat) -> Row<'a> {
    let activity = state.activities.of(seat);
    // One folder that cannot be read must not take the board away.
    let progress = Progress::load(&state.class.folder.work(&seat.id)).unwrap_or_default();
    let doing = activity.program.or(progress.current.clone());
    let doing = doing.unwrap_or_default();
    let record = progress.record(&doing);
    let trouble = activity.troubles.get(&doing).map(|trouble| RowTrouble {
        seconds: trouble.since.elapsed().as_secs(),
        count: trouble.count,
        cause: trouble.cause.clone(),
    });
    Row {
        id: &seat.id,
        name: &seat.name,
        doing,
        silence: activity.last_call.map(|time| time.elapsed().as_secs()),
        passed: state.syllabus().passed(&progress),
        hints: record.hints,
        saw_solution: record.saw_solution,
        trouble,
    }
}
