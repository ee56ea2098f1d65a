//! `play`: builds a game, and hands over to it.

use crate::base::files;
use crate::base::messages::tell;
use crate::model::sources;
use crate::terminal::game::Game;
use crate::terminal::{Arguments, Command, Context};
use anyhow::{Context as _, Result};
use arcade::internal::label;
use std::ffi::OsString;
use std::path::{self, PathBuf};
use std::process::{self, ExitCode};

pub const COMMAND: Command = Command {
    name: "play",
    usage: "[ID] [FLAGS]",
    example: "smiley_pong2",
    summary: || label!("Play your exercise, your own game or a finished stage"),
    run,
};

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let game = Game::to_play(context, arguments)?;
    match game.build(context)?.1 {
        Ok(program) => {
            program
                .warnings
                .iter()
                .take(1)
                .for_each(|warning| tell!("{warning}\n"));
            let mut command = game.command(context, &program);
            command
                .envs(notice(context, &game, &arguments.flags).map(|file| ("ARCADE_NOTICE", file)));
            hand_over(command.args(&arguments.flags)).context("could not start the game")
        }
        Err(refusal) => {
            tell!("{refusal}");
            Ok(ExitCode::FAILURE)
        }
    }
}

/// What the last check said, if this is its replay and the source has not changed since.
fn notice(context: &Context, game: &Game, flags: &[OsString]) -> Option<PathBuf> {
    let [replay, notice] = ["replay", "notice"].map(|ending| context.work.note(&game.name, ending));
    let is_played = flags
        .iter()
        .any(|word| path::absolute(word).is_ok_and(|path| path == replay));
    let sources = sources::paths_of(game.package(context), &game.name);
    let is_fresh = sources
        .iter()
        .all(|(_, path)| files::date(path) <= files::date(&notice));
    (is_played && is_fresh).then_some(notice)
}

/// The game takes this program's place, so that signals and the exit status are its own.
#[cfg(unix)]
fn hand_over(game: &mut process::Command) -> std::io::Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(game))
}

#[cfg(not(unix))]
fn hand_over(game: &mut process::Command) -> std::io::Result<ExitCode> {
    let status = game
        .status()?
        .code()
        .and_then(|code| u8::try_from(code).ok());
    Ok(ExitCode::from(status.unwrap_or(1)))
}
