//! What a pupil's page can ask for. Each call reaches that pupil's own folder, and no other.

use super::class::Seat;
use super::message::{Call, Reply, refused};
use super::room::Room;
use super::{building, desk, limits};
use crate::base::bundle::{self, Bundle, size_in_words};
use crate::base::files;
use crate::base::tree::Node;
use crate::judge;
use crate::judge::record;
use crate::model::exercise::Exercise;
use crate::model::hand_in::{HandIn, file_stem_for};
use crate::model::progress::Progress;
use crate::model::work::{PASSED, Work};
use crate::model::{importing, own_game, sources, starting};
use crate::web::page;
use anyhow::{Result, ensure};
use jzon::object;

pub struct Pupil<'a> {
    pub room: &'a Room<'a>,
    pub seat: &'a Seat,
    pub work: Work,
    pub call: &'a Call,
}

impl Pupil<'_> {
    fn name(&self) -> &str {
        self.call.word("name")
    }

    pub fn course(&self) -> Result<Reply> {
        let shelf = self.room.shelf();
        Reply::json(object! { lessons: shelf.lessons.clone(), stages: shelf.course.stages() })
    }

    pub fn standing(&self) -> Result<Reply> {
        let (roll, shelf) = (self.room.class.roll(), self.room.shelf());
        let progress = Progress::load(&self.work)?;
        let ids = shelf.exercises.iter().map(|exercise| &*exercise.id);
        let mut games = sources::files_in(&self.work.folder);
        games.retain(|name| shelf.get(name).is_none() && desk::is_plain(name));
        Reply::json(object! {
            id: &*self.seat.id,
            name: &*self.seat.name,
            ownCode: &*self.seat.own_code,
            current: progress.current.as_deref(),
            passed: Vec::from_iter(ids.filter(|id| progress.record(id).passed)),
            today: roll.today.clone(),
            hidesSolutions: roll.hides_solutions,
            games: games,
            assets: desk::assets(&self.work),
        })
    }

    pub fn open(&self) -> Result<Reply> {
        self.opened(self.name())
    }

    fn opened(&self, name: &str) -> Result<Reply> {
        let (shelf, mut json) = (self.room.shelf(), object! { name: name });
        if let Some(exercise) = shelf.get(name) {
            starting::begin(&shelf.course, &self.work, exercise)?;
            let shown = Progress::load(&self.work)?.record(name).hints;
            let hints = Vec::from_iter(exercise.hints.iter().take(shown).cloned());
            json["exercise"] =
                object! { title: &*exercise.title, task: &*exercise.task, hints: hints };
        }
        let files = desk::sources(&self.work, name)?;
        json["files"] = desk::listed(&files).into();
        json["caveat"] = building::needs_sdl(&files)
            .then_some(building::NEEDS_SDL)
            .into();
        self.room
            .activity(self.seat, |activity| activity.doing = name.to_owned());
        Reply::json(json)
    }

    pub fn save(&self) -> Result<Reply> {
        let [path, base, keep] = ["path", "base", "keep"].map(|name| self.call.word(name));
        Reply::json(desk::save(&self.work, path, &self.call.body, base, keep)?)
    }

    fn playable_sources(&self) -> Result<Bundle> {
        let files = desk::sources(&self.work, self.name())?;
        ensure!(
            !building::needs_sdl(&files),
            refused(422, building::NEEDS_SDL)
        );
        Ok(files)
    }

    pub fn run(&self) -> Result<Reply> {
        let (room, name, files) = (self.room, self.name(), self.playable_sources()?);
        let _turn = room.queue.turn(self.call.from);
        let built = building::build(&room.browser, &self.work, name, &files)?;
        room.activity(self.seat, |activity| activity.doing = name.to_owned());
        room.note_build(self.seat, name, built.as_ref().err());
        building::with_game(&room.browser, name, &built, object! {})
    }

    pub fn check(&self) -> Result<Reply> {
        let (room, name, shelf) = (self.room, self.name(), self.room.shelf());
        let (exercise, files) = (shelf.exercise(name)?, desk::sources(&self.work, name)?);
        let _turn = room.queue.turn(self.call.from);
        let built = building::build(&room.native, &self.work, name, &files)?;
        let verdict = record::judge_and_keep(&room.native, &self.work, exercise, &built)?;
        room.activity(self.seat, |activity| activity.doing = name.to_owned());
        room.note_check(self.seat, name, &verdict);
        Reply::json(object! {
            verdict: building::verdict(&verdict),
            problems: building::problems(&built),
            explanation: verdict.passed().then_some(&*exercise.explanation),
        })
    }

    pub fn hint(&self) -> Result<Reply> {
        let shelf = self.room.shelf();
        let exercise = shelf.exercise(self.name())?;
        let shown = Progress::update(&self.work, |progress| progress.take_hint(exercise))?;
        let hints = exercise.hints[..shown].to_vec();
        Reply::json(object! { hints: hints, isLast: shown == exercise.hints.len() })
    }

    pub fn solution(&self) -> Result<Reply> {
        let hidden = refused(403, "Your teacher has hidden the solutions for now.");
        ensure!(!self.room.class.roll().hides_solutions, hidden);
        let shelf = self.room.shelf();
        let exercise = shelf.exercise(self.name())?;
        let text = exercise.solution(&shelf.course)?;
        starting::note_solution_seen(&self.work, exercise)?;
        Reply::json(object! { text: text, explanation: &*exercise.explanation })
    }

    pub fn reset(&self) -> Result<Reply> {
        let shelf = self.room.shelf();
        desk::ensure_room(&self.work, limits::SOURCE_BYTES, 1)?;
        starting::reset(&shelf.course, &self.work, shelf.exercise(self.name())?)?;
        self.open()
    }

    pub fn new_game(&self) -> Result<Reply> {
        let (course, name, from) = (
            &self.room.shelf().course,
            self.name(),
            self.call.word("from"),
        );
        own_game::check_name(course, name)?;
        let taken = refused(
            409,
            "You have a game of that name already. Choose another name.",
        );
        ensure!(!self.work.source(name).exists(), taken);
        let original = match from {
            "" => None,
            _ if course.stages().iter().any(|stage| stage == from) => {
                Some(sources::of_program(&course.root, from)?)
            }
            _ => Some(desk::sources(&self.work, from)?),
        };
        let size = original
            .iter()
            .flatten()
            .map(|(_, bytes)| bytes.len())
            .sum();
        desk::ensure_room(&self.work, size, original.as_ref().map_or(1, Bundle::len))?;
        starting::new_game(
            course,
            &self.work,
            name,
            original.map(|files| (from, files)),
        )?;
        self.open()
    }

    pub fn add_file(&self) -> Result<Reply> {
        Reply::json(
            object! { path: desk::add_module(&self.work, self.name(), self.call.word("file"))? },
        )
    }

    pub fn upload(&self) -> Result<Reply> {
        desk::upload(&self.work, self.call.word("file"), &self.call.body)?;
        self.standing()
    }

    pub fn remove(&self) -> Result<Reply> {
        desk::remove_asset(&self.work, self.call.word("file"))?;
        self.standing()
    }

    pub fn page(&self) -> Result<Reply> {
        let (browser, name, files) = (&self.room.browser, self.name(), self.playable_sources()?);
        let _turn = self.room.queue.turn(self.call.from);
        let program = building::build(browser, &self.work, name, &files)?
            .map_err(|_| refused(422, "Your game does not compile. Press Run to see why."))?;
        let page = page::with_others_game(browser.course, &program, name)?;
        Reply::download(format!("{name}.html"), page.into())
    }

    pub fn hand_in(&self) -> Result<Reply> {
        let _turn = self.room.queue.turn(self.call.from);
        let zip = HandIn::from_folder(&Node::Disk(self.work.folder.clone()))
            .and_then(|hand_in| hand_in.into_zip(&self.seat.name, &self.work))
            .map_err(|why| refused(422, format!("Your work could not be packed: {why}")))?;
        Reply::download(file_stem_for(&self.seat.name) + ".zip", zip)
    }

    pub fn import(&self) -> Result<Reply> {
        let (turn, scratch) = (
            self.room.queue.turn(self.call.from),
            self.room.native.scratch()?,
        );
        let zip = scratch.path.join("hand-in.zip");
        files::write(&zip, &self.call.body)?;
        let refusal = |why| refused(422, format!("Nothing was taken from that file: {why:#}"));
        let mut hand_in = HandIn::open(&zip).map_err(refusal)?;
        let theirs = importing::check(&self.work, &hand_in).map_err(refusal)?;
        for (path, bytes) in hand_in
            .files
            .iter()
            .filter(|(path, _)| path.ends_with(".rs"))
        {
            let most = size_in_words(limits::SOURCE_BYTES as u64);
            let words = format!("Nothing was taken: {path} is over {most}.");
            ensure!(bytes.len() <= limits::SOURCE_BYTES, refused(413, words));
        }
        let size = hand_in.files.values().map(Vec::len).sum();
        desk::ensure_room(&self.work, size, hand_in.files.len())?;
        desk::ensure_room_for_assets(&self.work, &hand_in.files)?;

        // A pass from home is only that file's word, until it has been played here.
        let (shelf, theirs) = (self.room.shelf(), theirs.unwrap_or_default());
        let (mut believed, ours) = (Progress::default(), Progress::load(&self.work)?);
        let (mut claimed, mut kept) = (Vec::new(), hand_in.files.clone());
        kept.retain(|path, _| path.starts_with(PASSED));
        hand_in.files.retain(|path, _| !kept.contains_key(path));
        for exercise in &shelf.exercises {
            let record = believed.record_mut(&exercise.id);
            *record = theirs.record(&exercise.id);
            let is_new = std::mem::take(&mut record.passed) && !ours.record(&exercise.id).passed;
            claimed.extend(is_new.then_some(exercise));
        }
        hand_in.progress = Some(believed.to_string());
        let done = importing::import(&self.work, &hand_in)?;
        drop(turn);
        let mut failed = Vec::new();
        for exercise in claimed {
            if !self.prove(exercise, &kept)? {
                failed.push(&*exercise.title);
            }
        }
        Reply::json(object! { added: done.new, replaced: done.replaced.len(), failed: failed })
    }

    /// Plays the version that is said to have passed, and counts it if it does.
    fn prove(&self, exercise: &Exercise, kept: &Bundle) -> Result<bool> {
        let (native, id) = (&self.room.native, &exercise.id);
        let folder = format!("{PASSED}/{id}/");
        let own = kept.iter().filter_map(|(path, bytes)| {
            Some((path.strip_prefix(&folder)?.to_owned(), bytes.clone()))
        });
        let mut files = Bundle::from_iter(bundle::inside("src/bin", own.collect()));
        if sources::source_of(&files, id).is_none() {
            let Ok(now) = desk::sources(&self.work, id) else {
                return Ok(false);
            };
            files = now;
        }
        let _turn = self.room.queue.turn(self.call.from);
        let Ok(program) = building::build(native, &self.work, id, &files)? else {
            return Ok(false);
        };
        let passes = judge::judge(native, exercise, &program)?.passed();
        if passes {
            (self.work.lock()).and_then(|_lock| self.work.keep_pass(id, &program.sources))?;
            Progress::update(&self.work, |progress| progress.record_mut(id).passed = true)?;
        }
        Ok(passes)
    }
}
