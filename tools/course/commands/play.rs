//! `play`: builds a game, and hands over to it.

use crate::base::files;
use crate::base::messages::tell;
use crate::model::sources;
use crate::terminal::game::Game;
use crate::terminal::window_questions::Questions;
use crate::terminal::{Arguments, Command, Context, process};
use anyhow::{Context as _, Result};
use arcade::internal::{label, message};
use std::ffi::OsString;
use std::path::{self, Path};
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "play",
    usage: "[ID] [FLAGS]",
    example: "smiley_pong2",
    summary: || label!("Play your exercise, your own game or a finished stage"),
    run,
};

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let game = Game::to_play(context, arguments)?;
    let program = match game.build(context)?.built {
        Ok(program) => program,
        Err(refusal) => {
            tell!("{refusal}");
            return Ok(ExitCode::FAILURE);
        }
    };
    if let Some(warning) = program.warnings.first() {
        tell!("{warning}\n");
    }

    let mut command = game.command(context, &program);
    command.args(&arguments.flags);
    let questions = Questions::new(context, &game, &program)?;
    questions.let_game_ask(&mut command)?;
    // The window shows what the last check said, but only with that check's replay and source.
    let replay = context.work.game_file(&game.name, "replay");
    let notice = context.work.game_file(&game.name, "notice");
    if names_file(&arguments.flags, &replay) && is_unchanged_since(context, &game, &notice) {
        command.env("ARCADE_NOTICE", notice);
    }
    process::run_in_our_place(&mut command).context(message!("the game could not be started."))
}

fn names_file(flags: &[OsString], file: &Path) -> bool {
    flags
        .iter()
        .any(|word| path::absolute(word).is_ok_and(|path| path == file))
}

/// Were all of the game's sources saved before `file` was?
fn is_unchanged_since(context: &Context, game: &Game, file: &Path) -> bool {
    sources::paths_of(game.package(context), &game.name)
        .iter()
        .all(|(_, source)| files::date(source) <= files::date(file))
}
