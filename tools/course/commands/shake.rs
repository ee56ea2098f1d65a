//! `shake`: plays a game at random, to find the bugs that nobody thought of.

use crate::base::messages::{Usage, say, tell};
use crate::judge::shake::{self, Plan, Shaken};
use crate::terminal::game::Game;
use crate::terminal::{Arguments, Command, Context, shaking};
use anyhow::{Result, bail};
use arcade::internal::label;
use arcade::internal::{fresh_seed, quoted};
use std::ffi::OsString;
use std::path::{self, Path};
use std::process::ExitCode;
use std::time::Duration;

pub const COMMAND: Command = Command {
    name: "shake",
    usage: "[ID] [FLAGS]",
    example: "my_game --seconds 30",
    summary: || label!("Find bugs by playing at random. Flags: --seconds, --games, --seed"),
    run,
};

const USUAL_SECONDS: u64 = 10;
const MOST_SECONDS: u64 = 24 * 60 * 60;

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let plan = plan(&arguments.flags)?;
    let game = Game::to_play(context, arguments)?;
    let name = &game.name;
    let program = match game.build(context)?.1 {
        Ok(program) => program,
        Err(refusal) => {
            tell!("{refusal}");
            return Ok(ExitCode::FAILURE);
        }
    };
    tell!("Shaking {name}, with --seed {}.", plan.seed);
    let Some(Shaken {
        games,
        frames,
        finding,
    }) = shake::shake(&program, &plan)?
    else {
        say!(
            "Nothing was played: {name} does not call `arcade::run`, and only such a game can be shaken."
        );
        return Ok(ExitCode::SUCCESS);
    };
    let Some(finding) = finding else {
        say!(
            "Nothing broke. Random games played: {games}. Frames: {frames}.\n\
             A shake does not know your rules. To check those, write a test."
        );
        return Ok(ExitCode::SUCCESS);
    };
    let words = shaking::describe(context, name, &plan.flags, &finding)?;
    say!("Random game {games} found a bug.\n\n{words}");
    Ok(ExitCode::FAILURE)
}

/// Takes out the shake's own flags. The others are the game's.
fn plan(words: &[OsString]) -> Result<Plan> {
    let (mut seed, mut games, mut seconds, mut flags) = (None, None, None, Vec::new());
    let mut words = words.iter();
    while let Some(word) = words.next() {
        let text = word.to_string_lossy();
        let (flag, joined) = match text.split_once('=') {
            Some((flag, value)) => (flag, Some(value.to_owned())),
            None => (&*text, None),
        };
        let (slot, least, most) = match flag {
            "--seed" => (&mut seed, 0, u64::MAX),
            "--games" => (&mut games, 1, 1_000_000_000),
            "--seconds" => (&mut seconds, 1, MOST_SECONDS),
            "--frames" | "--replay" | "--record" | "--trace" | "--screenshot" | "--gif"
            | "--pause-at" => bail!(Usage(arcade::internal::Message::verbatim(format!(
                "a shake cannot use {flag}. It takes --seconds, --games, --seed and the game's own flags."
            )))),
            // The game runs in a folder of its own, so it needs the whole name of a file.
            _ if Path::new(word).is_file() => {
                flags.push(path::absolute(word)?.into());
                continue;
            }
            _ => {
                flags.push(word.clone());
                continue;
            }
        };
        let next = || Some(words.next()?.to_string_lossy().into_owned());
        let value = joined.or_else(next).unwrap_or_default();
        *slot = value.parse().ok().filter(|it| (least..=most).contains(it));
        if slot.is_none() {
            bail!(Usage(arcade::internal::Message::verbatim(format!(
                "{flag} takes a whole number from {least} to {most}, not {}.",
                quoted(&value)
            ))));
        }
    }
    let usual = games.is_none().then_some(USUAL_SECONDS);
    Ok(Plan {
        seed: seed.unwrap_or_else(fresh_seed),
        most_games: games.unwrap_or(u64::MAX),
        most_time: seconds.or(usual).map(Duration::from_secs),
        flags,
    })
}
