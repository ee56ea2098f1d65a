//! From `main` to the exit status.

use crate::classroom::MainLoop;
use crate::engine::crash::{self, Panic};
use crate::engine::session::Session;
use crate::engine::simulation::GameInfo;
use crate::engine::{gif_maker, headless, lockstep};
use crate::formats::arguments::Arguments;
use crate::formats::{game_words, usage};
use crate::game::Game;
use crate::platform::{clock, interrupt, program, stack};
use crate::values::language::{in_english, set_for_program};
use crate::values::message::{Message, explain};
use anyhow::{Error, Result};
use std::io::Write;
use std::sync::Arc;

const FAILURE: i32 = 1;
const WRONG_USAGE: i32 = 2;

/// Opens a window and plays your game until the player quits: `arcade::run::<MyGame>()`.
///
/// It reads the program's flags (try `--help`). If something goes wrong, it prints a message and
/// ends the program.
pub fn run<G: Game>() {
    start_on_own_stack(GameInfo::of::<G>());
}

fn start_on_own_stack(game_info: GameInfo) {
    let mut overflow_line = "";
    if lockstep::is_asked_for() {
        overflow_line = lockstep::OVERFLOW_LINE;
    } else if let Some(language) = game_words::load() {
        set_for_program(Arc::new(language));
    }
    stack::run(
        crash::overflow_message(),
        overflow_line.to_owned(),
        Box::new(move || start(game_info)),
    );
}

enum Fault {
    Usage(Message),
    Error(Error),
    Panic(Panic),
}

/// Runs `work`, and turns its error or its panic into a fault.
///
/// A game may keep or draw the text of an error, and it must play the same in every language. So
/// the work is done in English, and whatever speaks to the player asks for their language.
fn attempt<T>(work: impl FnOnce() -> Result<T>) -> Result<T, Fault> {
    let result = in_english(|| crash::catch(work)).map_err(Fault::Panic)?;
    result.map_err(Fault::Error)
}

fn start(game_info: GameInfo) {
    let name = program::name();
    let words = program::words().into_iter().skip(1).collect();
    let arguments = match Arguments::parse(words, game_info.flags) {
        Ok(arguments) => arguments,
        Err(problem) => fail(Fault::Usage(problem), None, None),
    };
    if arguments.help {
        return print(&usage::help(
            &name,
            game_info.title,
            game_info.controls,
            game_info.flags,
        ));
    }
    if arguments.version {
        return print(&format!(
            "{name} (Smiley Arcade) {}\n",
            env!("CARGO_PKG_VERSION")
        ));
    }
    let mut session = match attempt(|| Session::new(&name, game_info, arguments)) {
        Ok(session) => session,
        Err(fault) => fail(fault, None, None),
    };
    interrupt::listen();
    let played = if session.arguments.lockstep {
        attempt(|| lockstep::play(&mut session))
    } else if session.arguments.headless {
        attempt(|| headless::play(&mut session))
    } else {
        match attempt(|| MainLoop::open(&mut session)) {
            Ok(main_loop) => return play_in_window(main_loop, session),
            Err(fault) => Err(fault),
        }
    };
    finish(&mut session, played);
}

fn print(page: &str) {
    // Its reader may have seen enough, and closed the pipe.
    let _ = program::output().write_all(page.as_bytes());
}

fn play_in_window(main_loop: MainLoop, mut session: Session) {
    let mut open = Some(main_loop);
    clock::drive(Box::new(move || {
        let main_loop = open.as_mut()?;
        let played = match attempt(|| main_loop.turn(&mut session)) {
            Ok(Some(next)) => return Some(next),
            Ok(None) => Ok(()),
            Err(fault) => Err(fault),
        };
        main_loop.close(&session);
        // The window goes first, since a GIF takes seconds to save.
        open = None;
        finish(&mut session, played);
        None
    }));
}

/// Saves all that the flags ask for, even after a fault.
fn finish(session: &mut Session, mut played: Result<(), Fault>) {
    if played.is_ok() {
        played = attempt(|| save_pictures(session));
    }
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

fn save_pictures(session: &mut Session) -> Result<()> {
    if let Some(path) = session.arguments.screenshot.clone() {
        session.save_screenshot(&path)?;
    }
    if let Some(path) = session.arguments.gif.clone() {
        session.sound_player.pause();
        gif_maker::save(session, &path)?;
    }
    Ok(())
}

/// `second` is what went wrong afterwards, in saving.
fn fail(fault: Fault, session: Option<&Session>, second: Option<Error>) -> ! {
    let report = match &fault {
        Fault::Usage(problem) => format!(
            "{}\n{}",
            error_line(&problem.to_string()),
            usage::pointer_to_help()
        ),
        Fault::Error(error) => error_line(&explain(error)),
        Fault::Panic(panic) => panic.report(session),
    };
    program::tell(&report);
    if let Some(second) = second {
        // A full disk may have ended the game, and then the saving too.
        let second = error_line(&explain(&second));
        if second != report {
            program::tell(&second);
        }
    }
    let status = match fault {
        Fault::Usage(_) => WRONG_USAGE,
        Fault::Error(_) | Fault::Panic(_) => FAILURE,
    };
    if lockstep::is_asked_for() {
        match fault {
            Fault::Usage(problem) => lockstep::report_error(&Error::new(problem)),
            Fault::Error(error) => lockstep::report_error(&error),
            Fault::Panic(panic) => lockstep::report_panic(&panic),
        }
    }
    program::exit(status)
}

fn error_line(problem: &str) -> String {
    format!("error: {problem}")
}
