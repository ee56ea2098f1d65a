//! `watch`: on each save, build, check, and reopen the game where it was.

mod flags;
mod keys;
mod saves;
mod watcher;
mod window;

use crate::terminal::game::Game;
use crate::terminal::{Arguments, Command, Context, problems};
use anyhow::Result;
use arcade::internal::label;
use keys::Action;
use std::process::ExitCode;
use std::thread;
use std::time::Duration;
use watcher::Watcher;

pub const COMMAND: Command = Command {
    name: "watch",
    usage: "[ID] [FLAGS]",
    example: "bounce_move",
    summary: || label!("On each save: check, and reopen the game at the same frame"),
    run,
};

const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(75);

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let game = Game::to_play(context, arguments)?;
    let mut watcher = Watcher::new(context, game, &arguments.flags)?;
    let result = watcher.build_and_check();
    finish_step(&watcher, result);

    let keys = keys::listen();
    loop {
        thread::sleep(TIME_BETWEEN_LOOKS);
        let result = match keys.try_recv().ok().and_then(Action::of_key) {
            Some(Action::Quit) => return Ok(ExitCode::SUCCESS),
            Some(Action::Hint) => watcher.show_hint(),
            Some(Action::Next) => watcher.start_next_exercise(),
            Some(Action::List) => watcher.show_lesson(),
            Some(Action::SeeFailure) => watcher.show_failure(),
            None => {
                if let Some(questions) = watcher.waiting_question() {
                    questions.answer()
                } else if watcher.has_new_save() {
                    watcher.build_and_check()
                } else {
                    continue;
                }
            }
        };
        finish_step(&watcher, result);
    }
}

/// The next save may fix whatever went wrong, so no error ends the watch.
fn finish_step(watcher: &Watcher, result: Result<()>) {
    if let Err(error) = result {
        problems::show_error(&error);
    }
    watcher.show_prompt();
}
