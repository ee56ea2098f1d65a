//! From `main` to the exit status.

use crate::classroom::Room;
use crate::engine::crash::{self, Panic};
use crate::engine::session::Session;
use crate::engine::simulation::Blueprint;
use crate::engine::{film, headless, lockstep};
use crate::formats::arguments::Arguments;
use crate::formats::usage;
use crate::game::Game;
use crate::platform::{clock, interrupt, program, stack};
use anyhow::{Error, Result};
use std::io::Write;

const FAILURE: i32 = 1;
const WRONG_USAGE: i32 = 2;

/// Opens a window and plays your game until the player quits: `arcade::run::<MyGame>()`.
///
/// It reads the program's flags (try `--help`). If something goes wrong, it prints a message and
/// ends the program.
pub fn run<G: Game>() {
    start_on_own_stack(Blueprint::of::<G>());
}

fn start_on_own_stack(blueprint: Blueprint) {
    let fault = lockstep::is_asked_for().then_some(lockstep::OVERFLOW_LINE);
    stack::run(
        crash::overflow_message(),
        fault.unwrap_or_default().to_owned(),
        Box::new(move || start(blueprint)),
    );
}

enum Fault {
    Usage(String),
    Error(Error),
    Panic(Panic),
}

fn attempt<T>(work: impl FnOnce() -> Result<T>) -> Result<T, Fault> {
    let result = crash::catch(work).map_err(Fault::Panic)?;
    result.map_err(Fault::Error)
}

fn start(blueprint: Blueprint) {
    let name = program::name();
    let arguments = Arguments::parse(program::words().into_iter().skip(1), blueprint.flags)
        .unwrap_or_else(|problem| fail(Fault::Usage(problem), None, None));
    if arguments.help || arguments.version {
        let page = if arguments.help {
            usage::help(&name, blueprint.title, blueprint.controls, blueprint.flags)
        } else {
            format!("{name} (Smiley Arcade) {}\n", env!("CARGO_PKG_VERSION"))
        };
        // Its reader may have seen enough, and closed the pipe.
        let _ = program::output().write_all(page.as_bytes());
        return;
    }
    let mut session = attempt(|| Session::new(&name, blueprint, arguments))
        .unwrap_or_else(|fault| fail(fault, None, None));
    interrupt::listen();
    let played = if session.arguments.lockstep {
        attempt(|| lockstep::play(&mut session))
    } else if session.arguments.headless {
        attempt(|| headless::play(&mut session))
    } else {
        match attempt(|| Room::open(&mut session)) {
            Ok(room) => return play_in(room, session),
            Err(fault) => Err(fault),
        }
    };
    finish(&mut session, played);
}

fn play_in(room: Room, mut session: Session) {
    let mut open = Some(room);
    clock::drive(Box::new(move || {
        let room = open.as_mut()?;
        let played = match attempt(|| room.turn(&mut session)) {
            Ok(Some(next)) => return Some(next),
            ended => ended.map(drop),
        };
        room.close(&session);
        // The window goes first, since a GIF takes seconds to save.
        open = None;
        finish(&mut session, played);
        None
    }));
}

/// Saves all that the flags ask for, even after a fault.
fn finish(session: &mut Session, played: Result<(), Fault>) {
    let screenshot = session.arguments.screenshot.clone();
    let played = match (played, screenshot) {
        (Ok(()), Some(path)) => attempt(|| session.save_screenshot(&path)),
        (played, _) => played,
    };
    let played = match (played, session.arguments.gif.clone()) {
        (Ok(()), Some(path)) => {
            session.speaker.hush();
            attempt(|| film::save(session, &path))
        }
        (played, _) => played,
    };
    session.note_unused_tuning();
    // A run that never began must not replace an earlier recording.
    let never_began = session.timeline.frame() == 0 && played.is_err();
    let saved = if never_began { Ok(()) } else { session.save() };
    match (played, saved) {
        (Ok(()), Ok(())) => {}
        (Ok(()), Err(error)) => fail(Fault::Error(error), None, None),
        (Err(fault), saved) => fail(fault, Some(session), saved.err()),
    }
}

/// `second` is what went wrong afterwards, in saving.
fn fail(fault: Fault, session: Option<&Session>, second: Option<Error>) -> ! {
    let describe = |error: &Error| format!("error: {error:#}");
    let (message, status) = match &fault {
        Fault::Usage(problem) => (
            format!("error: {problem}\nAdd --help to see every flag."),
            WRONG_USAGE,
        ),
        Fault::Error(error) => (describe(error), FAILURE),
        Fault::Panic(panic) => (panic.report(session), FAILURE),
    };
    program::tell(&message);
    if let Some(second) = second.as_ref().map(describe).filter(|it| *it != message) {
        program::tell(&second);
    }
    if lockstep::is_asked_for() {
        match fault {
            Fault::Usage(problem) => lockstep::report_error(&Error::msg(problem)),
            Fault::Error(error) => lockstep::report_error(&error),
            Fault::Panic(panic) => lockstep::report_panic(&panic),
        }
    }
    program::exit(status)
}
