//! `shake`: plays a game at random, to find the bugs that nobody thought of.

use crate::base::messages::{Usage, say, tell};
use crate::judge::shake::{self, Plan};
use crate::terminal::game::Game;
use crate::terminal::{Arguments, Command, Context, shaking};
use anyhow::{Result, bail};
use arcade::internal::{fresh_seed, label, message, quoted};
use std::ffi::{OsStr, OsString};
use std::ops::RangeInclusive;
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
const MOST_GAMES: u64 = 1_000_000_000;

/// Flags that every game has, but that make no sense for many random games.
const REFUSED_FLAGS: [&str; 7] = [
    "--frames",
    "--replay",
    "--record",
    "--trace",
    "--screenshot",
    "--gif",
    "--pause-at",
];

fn run(context: &Context, arguments: &Arguments) -> Result<ExitCode> {
    let plan = plan(&arguments.flags)?;
    let game = Game::to_play(context, arguments)?;
    let name = &game.name;
    let program = match game.build(context)?.built {
        Ok(program) => program,
        Err(refusal) => {
            tell!("{refusal}");
            return Ok(ExitCode::FAILURE);
        }
    };

    tell!(
        "{}",
        message!(
            "{name} is being shaken, with --seed {seed}.",
            name,
            seed = plan.seed
        )
    );
    let Some(shaken) = shake::shake(&program, &plan)? else {
        let words = message!(
            "Nothing was played: {name} does not call `arcade::run`, and only such a game can be \
             shaken.",
            name
        );
        say!("{words}");
        return Ok(ExitCode::SUCCESS);
    };
    let Some(finding) = &shaken.finding else {
        let result = message!(
            "Nothing broke. Random games played: {games}. Frames: {frames}.",
            games = shaken.games,
            frames = shaken.frames
        );
        let advice = message!("A shake does not know your rules. To check those, write a test.");
        say!("{}", result.and_line(advice));
        return Ok(ExitCode::SUCCESS);
    };
    let description = shaking::describe(context, name, &plan.flags, finding)?;
    say!(
        "{}",
        message!("Random game {number} found a bug.", number = shaken.games)
    );
    say!("\n{description}");
    Ok(ExitCode::FAILURE)
}

/// Takes out the shake's own flags. The others are the game's.
fn plan(words: &[OsString]) -> Result<Plan> {
    let mut seed = None;
    let mut games = None;
    let mut seconds = None;
    let mut game_flags = Vec::new();

    let mut words = words.iter();
    while let Some(word) = words.next() {
        let text = word.to_string_lossy();
        let (flag, joined_value) = match text.split_once('=') {
            Some((flag, value)) => (flag, Some(value)),
            None => (text.as_ref(), None),
        };
        if REFUSED_FLAGS.contains(&flag) {
            bail!(Usage(message!(
                "a shake cannot use {flag}. It takes --seconds, --games, --seed and the game's own \
                 flags.",
                flag
            )));
        }
        // The value follows `=`, or else it is the next word.
        let mut take_value = || match joined_value {
            Some(value) => OsString::from(value),
            None => words.next().cloned().unwrap_or_default(),
        };
        match flag {
            "--seed" => seed = Some(number(flag, &take_value(), 0..=u64::MAX)?),
            "--games" => games = Some(number(flag, &take_value(), 1..=MOST_GAMES)?),
            "--seconds" => seconds = Some(number(flag, &take_value(), 1..=MOST_SECONDS)?),
            _ => game_flags.push(absolute_if_file(word)?),
        }
    }

    if games.is_none() && seconds.is_none() {
        seconds = Some(USUAL_SECONDS);
    }
    Ok(Plan {
        seed: seed.unwrap_or_else(fresh_seed),
        most_games: games.unwrap_or(u64::MAX),
        most_time: seconds.map(Duration::from_secs),
        flags: game_flags,
    })
}

fn number(flag: &str, value: &OsStr, allowed: RangeInclusive<u64>) -> Result<u64> {
    let value = value.to_string_lossy();
    if let Ok(number) = value.parse()
        && allowed.contains(&number)
    {
        return Ok(number);
    }
    bail!(Usage(message!(
        "{flag} takes a whole number from {least} to {most}, not {value}.",
        flag,
        least = allowed.start(),
        most = allowed.end(),
        value = quoted(&value)
    )))
}

/// The game runs in a folder of its own, so it needs the whole name of a file.
fn absolute_if_file(word: &OsStr) -> Result<OsString> {
    if Path::new(word).is_file() {
        Ok(path::absolute(word)?.into_os_string())
    } else {
        Ok(word.to_owned())
    }
}
