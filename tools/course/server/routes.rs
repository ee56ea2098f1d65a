//! Who may ask for what. All of that is decided before a request's body is read.

use super::class::Seat;
use super::limits::{self, Held};
use super::message::{Call, Refused, Reply, refused};
use super::pupil::Pupil;
use super::room::Room;
use super::site::Site;
use super::teacher::Teacher;
use super::{door, secrets};
use crate::base::messages::{Usage, tell};
use anyhow::{Error, Result, bail, ensure};
use hyper::http::request::Parts;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr};
use std::thread;
use std::time::{Duration, Instant};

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

const PUPILS: &[(&str, Cost, ForPupil)] = &[
    ("course", Light(0), |it| it.course()),
    ("standing", Light(0), |it| it.standing()),
    ("open", Light(0), |it| it.open()),
    ("save", Light(limits::SOURCE_BYTES), |it| it.save()),
    ("hint", Light(0), |it| it.hint()),
    ("solution", Light(0), |it| it.solution()),
    ("reset", Light(0), |it| it.reset()),
    ("new", Light(0), |it| it.new_game()),
    ("add-file", Light(0), |it| it.add_file()),
    ("remove", Light(0), |it| it.remove()),
    ("run", Heavy(0), |it| it.run()),
    ("check", Heavy(0), |it| it.check()),
    ("page", Heavy(0), |it| it.page()),
    ("hand-in", Heavy(0), |it| it.hand_in()),
    ("upload", Heavy(limits::UPLOAD_BYTES), |it| it.upload()),
    ("import", Heavy(limits::HAND_IN_BYTES), |it| it.import()),
];

const TEACHERS: &[(&str, usize, ForTeacher)] = &[
    ("course", 0, |it| it.course()),
    ("board", 0, |it| it.board()),
    ("look", 0, |it| it.look()),
    ("set", 0, |it| it.set()),
    ("let-in", 0, |it| it.let_in()),
    ("remove", 0, |it| it.remove()),
    ("add-exercise", 1_000_000, |it| it.add_exercise()),
    ("marks", 0, |it| it.marks()),
];

pub struct Router<'a> {
    pub room: Room<'a>,
    pub site: Site,
    /// This computer's names, beside `localhost`.
    pub names: Vec<String>,
    pub addresses: Vec<String>,
}

enum Route {
    File,
    Join,
    Pupil(Seat, ForPupil),
    Teacher(ForTeacher),
}

/// Keep it until the reply has been sent.
pub struct Admitted<'a> {
    pub most_bytes: usize,
    route: Route,
    _busy: Option<Held<'a, String>>,
}

fn header<'a>(head: &'a Parts, name: &str) -> &'a str {
    let value = head.headers.get(name);
    value.map_or("", |value| value.to_str().unwrap_or("?"))
}

impl Router<'_> {
    pub fn admit(&self, head: &Parts, from: IpAddr) -> Result<Admitted<'_>> {
        let too_fast = || refused(429, "That is too many requests. Wait a moment.");
        ensure!(self.room.requests.take(from), too_fast());
        self.refuse_other_sites(head)?;
        let light = |route, most_bytes| {
            Ok(Admitted {
                most_bytes,
                route,
                _busy: None,
            })
        };
        let name = match (head.method.as_str(), head.uri.path().strip_prefix("/api/")) {
            ("GET" | "HEAD", None) => return light(Route::File, 0),
            ("POST", Some("join")) => return light(Route::Join, 0),
            ("POST", Some(name)) => name,
            _ => bail!(refused(405, "That cannot be asked in this way.")),
        };
        // The key is no cookie, so a browser never sends it for another site.
        let (key, roll) = (header(head, "x-key"), self.room.class.roll());
        let unknown = || refused(404, "There is no such call.");
        if let Some(name) = name.strip_prefix("teacher/") {
            let words = "Open the teacher's link, which `course serve` printed.";
            ensure!(
                secrets::matches(&roll.teacher_key, key),
                refused(401, words)
            );
            let (_, most, action) = TEACHERS
                .iter()
                .find(|it| it.0 == name)
                .ok_or_else(unknown)?;
            return light(Route::Teacher(*action), *most);
        }
        let seat = roll
            .seats
            .iter()
            .find(|seat| secrets::matches(&seat.key, key));
        let seat = seat.ok_or_else(|| refused(401, "Join the class again."))?;
        ensure!(self.room.calls.take(seat.id.clone()), too_fast());
        self.room
            .activity(seat, |activity| activity.seen = Some(Instant::now()));
        let (_, cost, action) = PUPILS.iter().find(|it| it.0 == name).ok_or_else(unknown)?;
        let route = Route::Pupil(seat.clone(), *action);
        match *cost {
            Light(most_bytes) => light(route, most_bytes),
            Heavy(most_bytes) => Ok(Admitted {
                most_bytes,
                route,
                _busy: Some(self.make_busy(seat)?),
            }),
        }
    }

    /// A page can have its reply a moment before the call has ended here, so this waits a little.
    fn make_busy(&self, seat: &Seat) -> Result<Held<'_, String>> {
        for _ in 0..100 {
            if let Some(held) = self.room.busy.hold(seat.id.clone(), 1, usize::MAX) {
                return Ok(held);
            }
            thread::sleep(Duration::from_millis(10));
        }
        bail!(refused(
            429,
            "Your last Run, Check or upload is still going. Try again in a moment."
        ))
    }

    /// Another site may point its own name at this computer, and so seem to be this site.
    fn refuse_other_sites(&self, head: &Parts) -> Result<()> {
        let (host, origin) = (header(head, "host").to_lowercase(), header(head, "origin"));
        let name = host.split(':').next().unwrap_or_default();
        let is_ours = name == "localhost"
            || name.parse::<Ipv4Addr>().is_ok()
            || self
                .names
                .iter()
                .any(|ours| ours == name.trim_end_matches(".local"));
        ensure!(
            is_ours,
            refused(403, "Open the address that `course serve` printed.")
        );
        ensure!(
            origin.is_empty() || origin == format!("http://{host}"),
            refused(403, "Requests from other sites are refused.")
        );
        Ok(())
    }

    pub fn answer(
        &self,
        admitted: &Admitted,
        head: &Parts,
        from: IpAddr,
        body: Vec<u8>,
    ) -> Result<Reply> {
        let query = form_urlencoded::parse(head.uri.query().unwrap_or_default().as_bytes());
        let (room, call) = (
            &self.room,
            &Call {
                from,
                query: query.into_owned().collect(),
                body,
            },
        );
        match &admitted.route {
            Route::File => self.site.get(
                head.uri.path(),
                header(head, "if-none-match"),
                room.class.roll().hides_solutions,
            ),
            Route::Join => door::join(room, call),
            Route::Pupil(seat, action) => action(&Pupil {
                room,
                seat,
                work: room.class.work(&seat.id),
                call,
            }),
            Route::Teacher(action) => action(&Teacher {
                room,
                call,
                addresses: &self.addresses,
            }),
        }
    }
}

/// The machine's own faults name the teacher's folders, so they go to the terminal.
pub fn explain(error: &Error) -> Reply {
    if let Some(Refused(status, words)) = error.downcast_ref() {
        return Reply::refusal(*status, words);
    }
    if let Some(Usage(words)) = error.downcast_ref() {
        return Reply::refusal(400, &words.to_string());
    }
    tell!("error: {error:#}");
    match error.downcast_ref().map(io::Error::kind) {
        Some(ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => Reply::refusal(
            507,
            "The disk of the teacher's computer is full. Tell your teacher.",
        ),
        _ => Reply::refusal(
            500,
            "Something went wrong on the teacher's computer, and its terminal says what. It is not your fault.",
        ),
    }
}
