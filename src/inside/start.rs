//! What a probed copy calls in the place of `arcade::run`.

use super::history::{History, Viewer};
use super::listener::with_playing;
use super::questions::Answerer;
use super::source_map::SourceMap;
use super::view::View;
use crate::engine::crash::{self, Panic};
use crate::engine::lockstep::{self, answer::Answer};
use crate::engine::session::Session;
use crate::engine::simulation::GameInfo;
use crate::formats::arguments::Arguments;
use crate::game::Game;
use crate::platform::{clock, host, program, stack};
use anyhow::{Error, Result};

/// On standard error, it parts the library's notes about the replay from what the frames print.
pub const END_OF_NOTES: &str = "@@ready";

/// Answers questions about the game, until there are no more.
pub fn run<G: Game>(map: &'static SourceMap, view: fn(&G) -> View<'_>) {
    let viewer: Viewer = Box::new(move |game| view(game.downcast_ref().expect("it is that game")));
    start_on_own_stack(GameInfo::of::<G>(), map, viewer);
}

fn start_on_own_stack(game_info: GameInfo, map: &'static SourceMap, viewer: Viewer) {
    let start = move || {
        report_panics();
        match open_session(game_info) {
            Ok(session) => answer_questions(Answerer {
                history: History::new(session, viewer),
                map,
                answer: Answer::default(),
            }),
            Err(error) => fail(&error),
        }
    };
    let overflow_line = lockstep::OVERFLOW_LINE.to_owned();
    stack::run(crash::overflow_message(), overflow_line, Box::new(start));
}

fn report_panics() {
    std::panic::set_hook(Box::new(|info| {
        let panic = Panic::of(info);
        with_playing(|playing| playing.fail("panic", &panic.message, &panic.place));
        // It came from inside a probe, so the steps cannot be read.
        lockstep::report_panic(&panic);
        program::exit(1)
    }));
}

fn open_session(game_info: GameInfo) -> Result<Session> {
    let words = program::words().into_iter().skip(1).collect();
    let arguments = Arguments::parse(words, game_info.flags)?;
    let session = Session::new(&program::name(), game_info, arguments.only_inputs())?;
    program::tell(END_OF_NOTES);
    Ok(session)
}

/// In a page, each turn answers the questions that have come since the one before.
fn answer_questions(mut answerer: Answerer) {
    clock::drive(Box::new(move || {
        for question in program::input_lines() {
            match answerer.answer(&question.ok()?) {
                Ok(true) => {}
                Ok(false) => return None,
                Err(error) => fail(&error),
            }
        }
        host::page().map(|_| clock::now())
    }));
}

fn fail(error: &Error) -> ! {
    lockstep::report_error(error);
    program::exit(1)
}
