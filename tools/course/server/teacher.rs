//! What the teacher's board can ask for.

use super::builds::BuildRequest;
use super::call::Call;
use super::network::{Address, Network};
use super::outcome::{Outcome, Verdict};
use super::pupil_files::{self, SourceFile};
use super::reply::{Reply, refused};
use super::roll::{Roll, Seat};
use super::secrets;
use super::state::State;
use super::syllabus::{ListedLesson, Syllabus};
use crate::base::files;
use crate::judge;
use crate::marking::class_list::ClassList;
use crate::marking::intake::Intake;
use crate::marking::marker::Marker;
use crate::marking::set_work::{Choice, SetWork};
use crate::marking::{pupils, sheet, table};
use crate::model::course::Course;
use crate::model::exercise;
use crate::model::progress::Progress;
use crate::model::work::Work;
use anyhow::{Context, Result, bail};
use arcade::internal::{Message, explain, message};
use serde::{Deserialize, Serialize};
use std::net::IpAddr;
use std::path::{Path, PathBuf};

/// The teacher who is calling.
pub struct Teacher<'a> {
    pub state: &'a State<'a>,
    pub call: &'a Call<'a>,
    pub network: &'a Network,
}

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
    let progress = Progress::load(&state.class.work(&seat.id)).unwrap_or_default();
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

fn seat_index(roll: &Roll, id: &str) -> Result<usize> {
    let index = roll.seats.iter().position(|seat| seat.id == id);
    index.context(refused(404, message!("That pupil is not in the class.")))
}

#[derive(Deserialize)]
struct ReviewRequest {
    pupil: String,
    /// The program's.
    name: String,
}

#[derive(Serialize)]
struct ReviewReply<'a> {
    files: Vec<SourceFile>,
    #[serde(flatten)]
    outcome: &'a Outcome,
}

/// A pupil's code and game, as they are at this moment. It counts as no try of theirs.
pub fn review(teacher: &Teacher) -> Result<Reply> {
    let ReviewRequest { pupil, name } = teacher.call.request()?;
    let state = teacher.state;
    let roll = state.class.roll();
    let seat = &roll.seats[seat_index(&roll, &pupil)?];
    let work = state.class.work(&seat.id);
    let files = pupil_files::sources(&work, &name)?;

    let request = BuildRequest {
        work: &work,
        name: &name,
        files: &files,
    };
    let outcome = check_and_build(state, &request, teacher.call.from)?;
    let reply = ReviewReply {
        files: pupil_files::for_editor(&files),
        outcome: &outcome,
    };
    Reply::with_files(&reply, &outcome.game_files)
}

/// Gives a verdict if the program is an exercise, and the game if a browser can play it.
fn check_and_build(state: &State, request: &BuildRequest, from: IpAddr) -> Result<Outcome> {
    let syllabus = state.syllabus();
    let exercise = syllabus.find(request.name);
    let Some(compiler) = state.compilers.for_exercise(exercise) else {
        return Ok(Outcome::default());
    };
    let built = state.build(compiler, request, from)?;
    let mut outcome = if compiler.is_for_browser() {
        Outcome::with_game(compiler, request.name, &built)?
    } else {
        Outcome::of(&built)
    };
    if let Some(exercise) = exercise
        && let Ok(program) = &*built
    {
        let _turn = state.play_queue.wait_for_turn(from);
        outcome.verdict = Some(Verdict::of(&judge::judge(compiler, exercise, program)?));
    }
    Ok(outcome)
}

/// What it leaves out stays as it is.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct SettingsRequest {
    /// IDs of exercises, with spaces between them.
    today: Option<String>,
    hides_solutions: Option<Checkbox>,
    is_closed: Option<Checkbox>,
}

/// A query has only text, and so no real `true` or `false`.
#[derive(Deserialize, PartialEq)]
enum Checkbox {
    #[serde(rename = "true")]
    Ticked,
    #[serde(rename = "false")]
    Empty,
}

pub fn change_settings(teacher: &Teacher) -> Result<Reply> {
    let settings: SettingsRequest = teacher.call.request()?;
    let syllabus = teacher.state.syllabus();
    teacher.state.class.change_roll(|roll| {
        if let Some(ids) = settings.today {
            roll.today.clear();
            for id in ids.split_whitespace() {
                roll.today.push(syllabus.exercise(id)?.id.clone());
            }
        }
        if let Some(checkbox) = settings.hides_solutions {
            roll.hides_solutions = checkbox == Checkbox::Ticked;
        }
        if let Some(checkbox) = settings.is_closed {
            roll.is_closed = checkbox == Checkbox::Ticked;
        }
        Ok(())
    })?;
    board(teacher)
}

#[derive(Deserialize)]
struct PupilRequest {
    /// Their ID.
    pupil: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct OwnCodeReply {
    own_code: String,
}

/// The old key and code stop working, in case somebody else has them.
pub fn give_new_code(teacher: &Teacher) -> Result<Reply> {
    let PupilRequest { pupil } = teacher.call.request()?;
    let own_code = secrets::own_code()?;
    teacher.state.class.change_roll(|roll| {
        let index = seat_index(roll, &pupil)?;
        roll.seats[index].key = secrets::key()?;
        roll.seats[index].own_code = own_code.clone();
        Ok(())
    })?;
    Reply::json(&OwnCodeReply { own_code })
}

pub fn remove_pupil(teacher: &Teacher) -> Result<Reply> {
    let PupilRequest { pupil } = teacher.call.request()?;
    let state = teacher.state;
    let seat = state.class.change_roll(|roll| {
        let index = seat_index(roll, &pupil)?;
        Ok(roll.seats.remove(index))
    })?;
    state.activities.forget(&seat);
    state.class.remove_work(&seat.id)?;
    board(teacher)
}

#[derive(Deserialize)]
struct AddExerciseRequest {
    file: String,
}

#[derive(Serialize)]
struct AddExerciseReply {
    id: String,
}

struct OwnExercise {
    id: String,
    /// It needs no other file.
    text: String,
}

/// An older exercise with the same ID goes to the class's `backups`.
pub fn add_exercise(teacher: &Teacher) -> Result<Reply> {
    let AddExerciseRequest { file: name } = teacher.call.request()?;
    let state = teacher.state;
    let OwnExercise { id, text } = read_upload(state, &name, &teacher.call.body)?;
    let file = match file_of_own_exercise(&state.syllabus().course, &id) {
        Some(older) => {
            if older.exists() {
                Work::at(&state.class.folder)?.back_up(&older)?;
            }
            older
        }
        None => state.class.exercises_folder().join(format!("{id}.txt")),
    };
    files::write(&file, text)?;
    state.read_exercises_again()?;
    Reply::json(&AddExerciseReply { id })
}

fn read_upload(state: &State, name: &str, bytes: &[u8]) -> Result<OwnExercise> {
    if !pupil_files::is_safe_name(name) {
        let words = message!("Give the file a name such as bounce_gravity.txt.");
        bail!(refused(400, words));
    }
    let scratch = state.compilers.wasm.scratch()?;
    let copy = scratch.path.join(name);
    files::write(&copy, bytes)?;
    read_exercise(state.course(), &copy).map_err(|error| {
        let words = explain(&error.context(message!("It was not added.")));
        // The teacher knows the file by its own name, and not by the path of this copy.
        let words = words.replace(&files::shown(&copy), name);
        refused(422, Message::verbatim(words)).into()
    })
}

fn read_exercise(course: &Course, file: &Path) -> Result<OwnExercise> {
    let course = exercise::with_added(course, vec![file.to_owned()])?;
    let exercise = exercise::one(&course, &exercise::id_of(file)?)?;
    // A starter that cannot be made must fail here, and not when a pupil opens it.
    exercise.starter(&course)?;
    Ok(OwnExercise {
        text: exercise.text_with_base(&course)?,
        id: exercise.id,
    })
}

fn file_of_own_exercise(course: &Course, id: &str) -> Option<PathBuf> {
    for file in &course.added {
        if exercise::id_of(file).is_ok_and(|found| found == id) {
            return Some(file.clone());
        }
    }
    None
}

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
        &state.class.pupils_folder(),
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
    let mut today = roll.today.clone();
    // The teacher may have deleted an exercise's file since it was set.
    today.retain(|id| syllabus.find(id).is_some());
    let mut choice = Choice::default();
    if !today.is_empty() {
        choice.ids = Some(today.join(","));
    }
    SetWork::of(&syllabus.course, &choice)
}
