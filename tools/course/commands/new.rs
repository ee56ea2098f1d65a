//! `new`: a game of the learner's own.

use crate::base::bundle::Bundle;
use crate::base::files;
use crate::base::messages::say;
use crate::model::{own_game, sources, starting};
use crate::terminal::choice::id_in;
use crate::terminal::game::Game;
use crate::terminal::{Arguments, Command, Context};
use anyhow::{Result, ensure};
use arcade::internal::label;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "new",
    usage: "NAME [--from ID]",
    example: "my_game --from snake",
    summary: || label!("Start a game of your own: near blank, or as a copy"),
    run,
};

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let Context { course, work, .. } = context;
    let name = arguments.word().unwrap_or_default();
    own_game::check_name(course, &name)?;
    let from = arguments.value("from").map(id_in);
    let original = from
        .as_deref()
        .map(|id| files_of(context, id).map(|files| (id, files)));
    starting::new_game(course, work, &name, original.transpose()?)?;
    say!("Your game is {}.", files::shown(&work.source(&name)));
    say!(
        "Put its pictures and sounds in {}.",
        files::shown(&work.assets())
    );
    let rows = [
        ("Play it:", format!("play {name}")),
        ("Reopen on saving:", format!("watch {name}")),
    ];
    say!("{}", context.suggestions(&rows));
    Ok(ExitCode::SUCCESS)
}

fn files_of(context: &Context, id: &str) -> Result<Bundle> {
    let game = Game::named(context, id)?;
    let file = game.source(context);
    ensure!(
        file.exists(),
        "you have not started {id}, so there is nothing to copy. To start it: {} start {id}",
        context.spelling
    );
    sources::of_program(game.package(context), id)
}
