//! What the board shows of the course and of each pupil.

use super::caller::Teacher;
use super::seating::Seating;
use crate::class::own_exercises::ListedFile;
use crate::class::roll::Seat;
use crate::model::progress::Progress;
use crate::server::activity::Activity;
use crate::server::class_state::ClassState;
use crate::server::nameless::Name;
use crate::server::network::Address;
use crate::server::reply::Reply;
use crate::server::syllabus::ListedLesson;
use anyhow::Result;
use serde::Serialize;
use std::cmp::Reverse;

#[derive(Serialize)]
struct CourseReply {
    lessons: Vec<ListedLesson>,
}

pub fn course(teacher: &Teacher) -> Result<Reply> {
    let lessons = teacher.state.syllabus().listed_lessons();
    Reply::json(&CourseReply { lessons })
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Board<'a> {
    code: &'a str,
    seating: Seating<'a>,
    addresses: Vec<Address>,
    address_warning: Option<String>,
    today: Vec<String>,
    course_version: &'a str,
    own_exercises: &'a [ListedFile],
    proving: Option<String>,
    hides_solutions: bool,
    is_closed: bool,
    language: &'a str,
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
    /// On the program that they have open, or else on the one that failed last.
    trouble: Option<RowTrouble>,
    /// The newest comes first.
    other_troubles: Vec<RowTrouble>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct RowTrouble {
    program: String,
    seconds: u64,
    count: usize,
    has_moved_on: bool,
    line: Option<usize>,
    #[serde(flatten)]
    words: TroubleWords,
    /// For a board whose names are hidden.
    nameless: TroubleWords,
}

#[derive(Serialize)]
struct TroubleWords {
    cause: String,
    message: String,
}

pub fn board(teacher: &Teacher) -> Result<Reply> {
    let roll = teacher.state.class.roll();
    let rows = roll.seats.iter().map(|seat| row(teacher.state, seat));
    let found = teacher.network.addresses(&roll.code);
    let syllabus = teacher.state.syllabus();
    Reply::json(&Board {
        code: &roll.code,
        seating: Seating::of(teacher.state, &roll),
        addresses: found.addresses,
        address_warning: found.warning.map(|warning| warning.to_string()),
        today: syllabus.today(&roll),
        course_version: &syllabus.version,
        own_exercises: &syllabus.own_exercises,
        proving: teacher.state.exercises.file_being_proved(),
        hides_solutions: roll.hides_solutions,
        is_closed: roll.is_closed,
        language: &teacher
            .state
            .common
            .languages
            .get(&roll.language)
            .language
            .code,
        pupils: rows.collect(),
    })
}

fn row<'a>(state: &ClassState, seat: &'a Seat) -> Row<'a> {
    let activity = state.activities.of(seat);
    // One folder that cannot be read must not take the board away.
    let progress = Progress::load(&state.class.folder.work(&seat.id)).unwrap_or_default();
    let doing = activity.program.clone().or(progress.current.clone());
    let doing = doing.unwrap_or_default();
    let record = progress.record(&doing);
    let mut troubles = troubles_of(state, seat, &activity, &doing).into_iter();
    Row {
        id: &seat.id,
        name: &seat.name,
        doing,
        silence: activity.last_call.map(|time| time.elapsed().as_secs()),
        passed: state.syllabus().passed(&progress),
        hints: record.hints,
        saw_solution: record.saw_solution,
        trouble: troubles.next(),
        other_troubles: troubles.collect(),
    }
}

fn troubles_of(
    state: &ClassState,
    seat: &Seat,
    activity: &Activity,
    doing: &str,
) -> Vec<RowTrouble> {
    let mut troubles: Vec<_> = activity.troubles.iter().collect();
    troubles.sort_by_key(|(program, trouble)| (*program != doing, Reverse(trouble.last_failed)));
    let name = Name::new(&seat.all_names());
    let mut shown = Vec::new();
    for (program, trouble) in troubles {
        let Some(failure) = trouble.failure() else {
            continue;
        };
        let is_own_game = state.syllabus().find(program).is_none();
        let own_game = is_own_game.then_some(program.as_str());
        shown.push(RowTrouble {
            program: program.clone(),
            seconds: trouble.time().as_secs(),
            count: trouble.count,
            has_moved_on: trouble.has_moved_on,
            line: failure.line.as_ref().map(|line| line.number),
            words: TroubleWords {
                cause: failure.cause.clone(),
                message: failure.message.clone(),
            },
            nameless: TroubleWords {
                cause: name.hide_in_message(&failure.cause, own_game),
                message: name.hide_in_message(&failure.message, own_game),
            },
        });
    }
    shown
}
