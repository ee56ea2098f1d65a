//! Who may ask for what. All of that is decided before a request's body is read.

use super::alone::Learner;
use super::call::Call;
use super::class_state::ClassState;
use super::game_data;
use super::host::Host;
use super::in_class::InClass;
use super::limits::{EXERCISE_BYTES, HAND_IN_BYTES, SOURCE_BYTES, UPLOAD_BYTES};
use super::network::Network;
use super::own_files::calls as own_files;
use super::pupil::{self, Pupil};
use super::reply::{Refused, Reply, refused, shown_in_page};
use super::site::Site;
use super::slots::Slot;
use super::state::State;
use super::teacher::{Teacher, board, marks, own_exercises, review, seats, settings};
use super::tidy::tidy;
use super::{
    comments, hand_in, help, host_name, join, keys, limits, new_game, stopped_game, teacher,
};
use super::{flags, panic_tip, probed, replays, shaking, sharing, testing};
use super::{saving, versions};
use crate::class::roll::Seat;
use anyhow::{Context, Result, bail, ensure};
use arcade::internal::language::{ENGLISH, Language};
use arcade::internal::message;
use hyper::http::request::Parts;
use std::net::IpAddr;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

type ForPupil = fn(&Pupil) -> Result<Reply>;
type ForTeacher = fn(&Teacher) -> Result<Reply>;

/// What a call takes of the machine.
#[derive(Clone, Copy)]
enum Cost {
    /// The most bytes of its body.
    Light(usize),
    /// The same, and each pupil may have only one such call under way.
    Heavy(usize),
}
use Cost::{Heavy, Light};

/// Each call's name, its cost, and what answers it.
const PUPIL_CALLS: &[(&str, Cost, ForPupil)] = &[
    ("game-data", Light(0), game_data::read),
    (
        "keep-game-data",
        Light(limits::DATA_CHANGE_BYTES),
        game_data::keep,
    ),
    ("games-with-data", Light(0), game_data::list),
    ("clear-game-data", Light(0), game_data::clear),
    ("course", Light(0), pupil::course),
    ("standing", Light(0), pupil::standing),
    ("choose-language", Light(0), pupil::choose_language),
    ("open", Light(0), pupil::open),
    ("save", Light(SOURCE_BYTES), saving::save),
    ("changes", Light(SOURCE_BYTES), saving::changes),
    ("versions", Light(0), versions::calls::list),
    ("version", Light(0), versions::calls::show),
    ("restore", Light(0), versions::calls::restore),
    ("hint", Light(0), help::hint),
    ("hints", Light(0), help::hints_taken),
    ("solution", Light(0), help::solution),
    ("reset", Light(0), pupil::reset),
    ("new", Light(0), new_game::new_game),
    ("my-files", Light(0), own_files::list),
    ("rename-game", Light(0), own_files::rename_game),
    ("delete-game", Light(0), own_files::delete_game),
    ("add-file", Light(0), own_files::add_module),
    ("rename-module", Light(0), own_files::rename_module),
    ("delete-module", Light(0), own_files::delete_module),
    ("new-text", Light(0), own_files::new_text),
    ("rename-asset", Light(0), own_files::rename_asset),
    ("remove", Light(0), own_files::delete_asset),
    ("delete-replay", Light(0), own_files::delete_replay),
    ("bring-back", Light(0), own_files::bring_back),
    ("erase", Light(0), own_files::erase),
    ("comments", Light(0), comments::for_pupil),
    (
        "stopped",
        Light(limits::STOP_MESSAGE_BYTES),
        stopped_game::note_stop,
    ),
    (
        "panic-tip",
        Light(limits::STOP_MESSAGE_BYTES),
        panic_tip::for_pupil,
    ),
    ("run", Heavy(0), pupil::run),
    // It has a queue of its own, so that the pupil's next Run need not wait for it.
    ("probed", Light(0), probed::call::probed),
    ("check", Heavy(0), pupil::check),
    ("test", Heavy(limits::FLAG_BYTES), testing::test),
    ("shake", Heavy(limits::FLAG_BYTES), shaking::shake),
    ("flag-choices", Light(0), flags::choices),
    ("prepare-flags", Light(limits::FLAG_BYTES), flags::prepare),
    ("record", Light(limits::RECORDING_BYTES), replays::record),
    ("page", Heavy(limits::FLAG_BYTES), sharing::download_page),
    ("upload", Heavy(UPLOAD_BYTES), own_files::upload),
    ("tidy", Heavy(SOURCE_BYTES), tidy),
    ("hand-in", Heavy(0), hand_in::download),
    ("import", Heavy(HAND_IN_BYTES), hand_in::import),
];

/// Each call's name after `teacher/`, the most bytes of its body, and what answers it.
const TEACHER_CALLS: &[(&str, usize, ForTeacher)] = &[
    ("course", 0, board::course),
    ("board", 0, board::board),
    ("look", 0, review::review),
    ("finished-code", 0, teacher::finished_code::finished_code),
    ("programs", 0, teacher::programs::list),
    ("comments", 0, teacher::comments::list),
    ("comment", limits::COMMENT_BYTES, teacher::comments::write),
    ("delete-comment", 0, teacher::comments::delete),
    ("set", 0, settings::change_settings),
    ("let-in", 0, seats::give_new_code),
    ("let-everyone-in", 0, seats::let_everyone_in),
    ("stop-letting-in", 0, seats::stop_letting_in),
    ("forget-claims", 0, seats::forget_claims),
    ("forget-notices", 0, seats::forget_notices),
    ("own-codes", 0, seats::own_codes),
    ("rename", 0, seats::rename_pupil),
    ("bring-back", 0, seats::bring_back),
    ("remove", 0, seats::remove_pupil),
    ("add-exercise", EXERCISE_BYTES, own_exercises::add_exercise),
    ("remove-exercise", 0, own_exercises::remove_exercise),
    ("restore-exercise", 0, own_exercises::bring_exercise_back),
    ("marks", 0, marks::marks),
];

/// Who is served.
#[derive(Clone, Copy)]
pub enum Audience<'a> {
    Class(&'a ClassState<'a>),
    Alone(&'a Learner<'a>),
}

pub struct Router<'a> {
    pub audience: Audience<'a>,
    pub site: Site<'a>,
    pub network: Network,
}

enum Route<'a> {
    File,
    Join(&'a ClassState<'a>),
    Pupil(&'a ClassState<'a>, Seat, ForPupil),
    Teacher(&'a ClassState<'a>, ForTeacher),
    Learner(&'a Learner<'a>, ForPupil),
}

/// A request that may go on. Keep it until the reply has been sent.
pub struct Admitted<'a> {
    pub most_bytes: usize,
    route: Route<'a>,
    _heavy_call: Option<Slot<'a, String>>,
}

impl<'a> Admitted<'a> {
    fn light(route: Route<'a>, most_bytes: usize) -> Self {
        Admitted {
            most_bytes,
            route,
            _heavy_call: None,
        }
    }
}

impl<'a> Audience<'a> {
    fn state(self) -> &'a State<'a> {
        match self {
            Audience::Class(state) => &state.common,
            Audience::Alone(learner) => &learner.state,
        }
    }

    fn hides_solutions(self) -> bool {
        match self {
            Audience::Class(state) => state.class.roll().hides_solutions,
            Audience::Alone(learner) => learner.hides_solutions(),
        }
    }

    /// The code of the language that the pupil's page starts in, before it knows who is there.
    fn first_language(self) -> String {
        match self {
            Audience::Class(state) => state.class.roll().language.clone(),
            Audience::Alone(learner) => {
                let chosen = learner.work.chosen_language(learner.state.course());
                chosen.unwrap_or_default()
            }
        }
    }
}

impl<'a> Router<'a> {
    /// The one that a request is answered in. A pupil's page names its own in each call.
    pub fn language_of(&self, head: &Parts) -> &'a Arc<Language> {
        let path = head.uri.path();
        let code = if path == "/" {
            let mut query = form_urlencoded::parse(head.uri.query().unwrap_or_default().as_bytes());
            let asked = query.find_map(|(name, code)| (name == "language").then_some(code));
            asked.map_or_else(|| self.audience.first_language(), String::from)
        } else if path.starts_with("/api/") && !path.starts_with("/api/teacher/") {
            header(head, "x-language").to_owned()
        } else {
            ENGLISH.to_owned()
        };
        &self.audience.state().languages.get(&code).language
    }

    pub fn admit(&self, head: &Parts, from: IpAddr) -> Result<Admitted<'a>> {
        let requests = &self.audience.state().requests;
        ensure!(requests.take(from), too_many_requests());
        self.refuse_other_sites(head)?;
        let name = match (head.method.as_str(), head.uri.path().strip_prefix("/api/")) {
            ("GET" | "HEAD", None) => return Ok(Admitted::light(Route::File, 0)),
            ("POST", Some(name)) => name,
            _ => bail!(refused(405, message!("That cannot be asked in this way."))),
        };
        // The key is no cookie, so a browser never sends it for another site.
        let key = header(head, "x-key");
        match self.audience {
            Audience::Alone(learner) => self.admit_learner(learner, name, key),
            Audience::Class(state) if name == "join" => Ok(Admitted::light(Route::Join(state), 0)),
            Audience::Class(state) => match name.strip_prefix("teacher/") {
                Some(name) => Self::admit_teacher(state, name, key, from),
                None => self.admit_pupil(state, name, key),
            },
        }
    }

    fn admit_teacher(
        state: &'a ClassState<'a>,
        name: &str,
        key: &str,
        from: IpAddr,
    ) -> Result<Admitted<'a>> {
        keys::ensure_teacher(&state.class.roll(), key, from)?;
        let found = TEACHER_CALLS.iter().find(|(known, ..)| *known == name);
        let (_, most_bytes, action) = found.with_context(no_such_call)?;
        Ok(Admitted::light(Route::Teacher(state, *action), *most_bytes))
    }

    fn admit_pupil(
        &self,
        state: &'a ClassState<'a>,
        name: &str,
        key: &str,
    ) -> Result<Admitted<'a>> {
        let seat = &keys::seat_of(&state.class.roll(), key)?;
        state.class.coming_back.close(&seat.id);
        ensure!(state.calls.take(seat.id.clone()), too_many_requests());
        state.activities.note_call(seat);

        let (cost, action) = pupil_call(name)?;
        self.admit_at(cost, Route::Pupil(state, seat.clone(), action), &seat.id)
    }

    fn admit_learner(
        &self,
        learner: &'a Learner<'a>,
        name: &str,
        key: &str,
    ) -> Result<Admitted<'a>> {
        learner.ensure_key(key)?;
        let (cost, action) = pupil_call(name)?;
        let route = Route::Learner(learner, action);
        let mut admitted = self.admit_at(cost, route, learner.identity().id)?;
        admitted.most_bytes = limits::BODY_BYTES_ALONE;
        Ok(admitted)
    }

    /// `id` is the caller's.
    fn admit_at(&self, cost: Cost, route: Route<'a>, id: &str) -> Result<Admitted<'a>> {
        match cost {
            Light(most_bytes) => Ok(Admitted::light(route, most_bytes)),
            Heavy(most_bytes) => Ok(Admitted {
                most_bytes,
                route,
                _heavy_call: Some(self.start_heavy_call(id)?),
            }),
        }
    }

    /// A page can have its reply a moment before the call has ended here, so this waits a little.
    fn start_heavy_call(&self, id: &str) -> Result<Slot<'a, String>> {
        for _ in 0..100 {
            if let Some(slot) = self.audience.state().heavy_calls.take(id.to_owned()) {
                return Ok(slot);
            }
            thread::sleep(Duration::from_millis(10));
        }
        let words =
            message!("Your last Run, Check or upload is still going. Try again in a moment.");
        bail!(refused(429, words))
    }

    /// Another site may point its own name at this computer, and so seem to be this site.
    fn refuse_other_sites(&self, head: &Parts) -> Result<()> {
        let host = header(head, "host").to_lowercase();
        if !host_name::is_this_computer(&host, self.network.is_open_to_others) {
            let words = message!("Open the address that `course serve` printed.");
            bail!(refused(403, words));
        }
        let origin = header(head, "origin");
        if !origin.is_empty() && origin != format!("http://{host}") {
            bail!(refused(
                403,
                message!("Requests from other sites are refused.")
            ));
        }
        Ok(())
    }

    pub fn answer(
        &self,
        admitted: &Admitted,
        head: &Parts,
        from: IpAddr,
        body: Vec<u8>,
    ) -> Result<Reply> {
        let query = head.uri.query().unwrap_or_default();
        let call = &Call { from, query, body };
        match &admitted.route {
            Route::File if head.uri.path() == "/" => self.site.pupils_page(),
            Route::File => {
                let cached_version = header(head, "if-none-match");
                let hides_solutions = self.audience.hides_solutions();
                self.site
                    .get(head.uri.path(), cached_version, hides_solutions)
            }
            Route::Join(state) => join::join(state, call),
            Route::Pupil(state, seat, action) => {
                let folder_lock = state.class.folder_lock(&seat.id);
                let _in_use = folder_lock.read();
                // They may have been removed while their request's body was on its way.
                let seat = &keys::seat_of(&state.class.roll(), &seat.key)?;
                action(&Pupil {
                    state: &state.common,
                    host: &InClass { state, seat },
                    work: state.class.folder.work(&seat.id),
                    call,
                })
            }
            Route::Learner(learner, action) => {
                let pupil = Pupil {
                    state: &learner.state,
                    host: *learner,
                    work: learner.work.clone(),
                    call,
                };
                action(&pupil).map_err(shown_in_page)
            }
            Route::Teacher(state, action) => action(&Teacher {
                state,
                call,
                network: &self.network,
                site: &self.site,
            }),
        }
    }
}

fn pupil_call(name: &str) -> Result<(Cost, ForPupil)> {
    let found = PUPIL_CALLS.iter().find(|(known, ..)| *known == name);
    let (_, cost, action) = found.with_context(no_such_call)?;
    Ok((*cost, *action))
}

/// For the header that a refusal with status 405 must have.
pub fn allowed_methods(path: &str) -> &'static str {
    if path.starts_with("/api/") {
        "POST"
    } else {
        "GET, HEAD"
    }
}

/// One that is missing is empty. One that is not text is `?`, so that it does not pass for missing.
fn header<'a>(head: &'a Parts, name: &str) -> &'a str {
    match head.headers.get(name) {
        Some(value) => value.to_str().unwrap_or("?"),
        None => "",
    }
}

fn too_many_requests() -> Refused {
    refused(429, message!("That is too many requests. Wait a moment."))
}

fn no_such_call() -> Refused {
    refused(404, message!("There is no such call."))
}
