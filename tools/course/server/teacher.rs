//! What the teacher's board can ask for.

use super::class::Seat;
use super::door::OWN_CODE_LENGTH;
use super::message::{Call, Reply, refused};
use super::room::Room;
use super::{building, desk, secrets};
use crate::base::files;
use crate::judge;
use crate::marking::class_list::ClassList;
use crate::marking::intake::Intake;
use crate::marking::marker::Marker;
use crate::marking::set_work::{Choice, SetWork};
use crate::marking::table;
use crate::marking::{pupils, sheet};
use crate::model::exercise;
use crate::model::progress::Progress;
use crate::model::work::Work;
use anyhow::{Result, ensure};
use jzon::{JsonValue, object};
use std::fs;

pub struct Teacher<'a> {
    pub room: &'a Room<'a>,
    pub call: &'a Call,
    /// Where pupils find the class.
    pub addresses: &'a [String],
}

impl Teacher<'_> {
    pub fn course(&self) -> Result<Reply> {
        Reply::json(object! { lessons: self.room.shelf().lessons.clone() })
    }

    pub fn board(&self) -> Result<Reply> {
        let roll = self.room.class.roll();
        Reply::json(object! {
            code: &*roll.code,
            addresses: self.addresses.to_vec(),
            today: roll.today.clone(),
            hidesSolutions: roll.hides_solutions,
            isClosed: roll.is_closed,
            pupils: Vec::from_iter(roll.seats.iter().map(|seat| self.row(seat))),
        })
    }

    fn row(&self, seat: &Seat) -> JsonValue {
        let activity = self.room.activity(seat, |activity| activity.clone());
        // One folder that cannot be read must not take the board away.
        let progress = Progress::load(&self.room.class.work(&seat.id)).unwrap_or_default();
        let doing = Some(activity.doing).filter(|name| !name.is_empty());
        let doing = doing.or(progress.current.clone()).unwrap_or_default();
        let (shelf, record) = (self.room.shelf(), progress.record(&doing));
        let ids = shelf.exercises.iter().map(|exercise| &*exercise.id);
        let trouble = activity.troubles.get(&doing).map(|it| {
            object! { seconds: it.since.elapsed().as_secs(), count: it.count, cause: &*it.cause }
        });
        object! {
            id: &*seat.id,
            name: &*seat.name,
            doing: doing,
            silence: activity.seen.map(|seen| seen.elapsed().as_secs()),
            passed: Vec::from_iter(ids.filter(|id| progress.record(id).passed)),
            hints: record.hints,
            sawSolution: record.saw_solution,
            trouble: trouble,
        }
    }

    fn seat_in(&self, seats: &[Seat]) -> Result<usize> {
        let found = seats
            .iter()
            .position(|seat| seat.id == self.call.word("pupil"));
        found.ok_or_else(|| refused(404, "That pupil is not in the class."))
    }

    /// Their code and their game, as they are now. It counts as no try of theirs.
    pub fn look(&self) -> Result<Reply> {
        let (room, name, roll) = (self.room, self.call.word("name"), self.room.class.roll());
        let work = room.class.work(&roll.seats[self.seat_in(&roll.seats)?].id);
        let files = desk::sources(&work, name)?;
        let (_turn, mut json) = (
            room.queue.turn(self.call.from),
            object! { files: desk::listed(&files) },
        );
        if let Some(exercise) = room.shelf().get(name) {
            let built = building::build(&room.native, &work, name, &files)?;
            json["problems"] = building::problems(&built).into();
            if let Ok(program) = &built {
                json["verdict"] =
                    building::verdict(&judge::judge(&room.native, exercise, program)?);
            }
            if built.is_err() || building::needs_sdl(&files) {
                return Reply::json(json);
            }
        }
        let built = building::build(&room.browser, &work, name, &files)?;
        building::with_game(&room.browser, name, &built, json)
    }

    /// Changes only what the call names.
    pub fn set(&self) -> Result<Reply> {
        let (shelf, given) = (self.room.shelf(), |name: &str| self.call.query.get(name));
        self.room.class.change(|roll| {
            if let Some(ids) = given("today") {
                let known = |id| Ok(shelf.exercise(id)?.id.clone());
                roll.today = ids.split_whitespace().map(known).collect::<Result<_>>()?;
            }
            roll.hides_solutions =
                given("hidesSolutions").map_or(roll.hides_solutions, |it| it == "true");
            roll.is_closed = given("isClosed").map_or(roll.is_closed, |it| it == "true");
            Ok(())
        })?;
        self.board()
    }

    /// The old key and code stop working, in case somebody else has them.
    pub fn let_in(&self) -> Result<Reply> {
        let own_code = secrets::code(OWN_CODE_LENGTH)?;
        self.room.class.change(|roll| {
            let at = self.seat_in(&roll.seats)?;
            (roll.seats[at].key, roll.seats[at].own_code) = (secrets::key()?, own_code.clone());
            Ok(())
        })?;
        Reply::json(object! { ownCode: own_code })
    }

    /// Their folder moves to `removed`, so it is neither marked nor lost.
    pub fn remove(&self) -> Result<Reply> {
        let class = &self.room.class;
        let seat = class.change(|roll| Ok(roll.seats.remove(self.seat_in(&roll.seats)?)))?;
        self.room.activity(&seat, std::mem::take);
        let (removed, work) = (class.folder.join("removed"), class.work(&seat.id));
        let mut places = (1..).map(|number| removed.join(format!("{}.{number}", seat.id)));
        if work.folder.exists() {
            fs::create_dir_all(&removed)?;
            fs::rename(
                work.folder,
                places.find(|it| !it.exists()).unwrap_or_default(),
            )?;
        }
        self.board()
    }

    pub fn add_exercise(&self) -> Result<Reply> {
        let (room, name) = (self.room, self.call.word("file"));
        ensure!(
            desk::is_plain(name),
            refused(400, "Give the file a name such as bounce_gravity.txt.")
        );
        let scratch = room.native.scratch()?;
        let file = scratch.path.join(name);
        files::write(&file, &self.call.body)?;
        let read = || {
            let course = exercise::with_added(room.native.course, vec![file.clone()])?;
            let exercise = exercise::one(&course, &exercise::id_of(&file)?)?;
            exercise.starter(&course)?;
            anyhow::Ok((exercise.standing_alone(&course)?, exercise.id))
        };
        let (text, id) = read().map_err(|why| {
            refused(
                422,
                format!("It was not added: {why:#}").replace(&files::shown(&file), name),
            )
        })?;
        let added = room.shelf().course.added.clone();
        let older = added
            .into_iter()
            .find(|it| exercise::id_of(it).is_ok_and(|it| it == id));
        if let Some(older) = older.as_ref().filter(|it| it.exists()) {
            Work::at(&room.class.folder)?.back_up(older)?;
        }
        files::write(
            &older.unwrap_or(room.class.exercises().join(format!("{id}.txt"))),
            text,
        )?;
        room.read_exercises_again()?;
        Reply::json(object! { id: id })
    }

    /// As `grade` gives them: every program is built and played again.
    pub fn marks(&self) -> Result<Reply> {
        let (room, roll, shelf) = (self.room, self.room.class.roll(), self.room.shelf());
        ensure!(
            !roll.seats.is_empty(),
            refused(409, "Nobody has joined the class yet.")
        );
        let today = Vec::from_iter(
            roll.today
                .iter()
                .filter(|id| shelf.get(id).is_some())
                .cloned(),
        );
        let ids = (!today.is_empty()).then(|| today.join(","));
        let set = SetWork::of(
            &shelf.course,
            &Choice {
                ids,
                ..Choice::default()
            },
        )?;
        let (scratch, list) = (room.native.scratch()?, ClassList::default());
        let intake = Intake::of(&room.class.pupils(), &shelf.exercises, &scratch.path)?;
        let mut class = pupils::gather(intake.pieces, &list)?;
        Marker::new(&room.native, &shelf.course, &set.exercises)?.mark(&mut class, &|_, _| {})?;
        let rows = sheet::rows(&set, &list, &class);
        match self.call.word("kind") {
            "csv" => Reply::download("marks.csv".into(), table::csv(&rows, ',').into()),
            _ => Reply::download("marks.xlsx".into(), table::workbook(&rows)?),
        }
    }
}
