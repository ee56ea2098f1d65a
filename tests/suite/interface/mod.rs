//! What scripts rely on in every game: flags, exit statuses, messages, replays and traces.

mod calls;
mod flags;
mod options;
mod outputs;
mod properties;
mod replay_errors;
mod replays;

use crate::common::{Ran, Scratch};

const STAGES: [&str; 9] = [
    "smiley_bounce",
    "smiley_pong1",
    "smiley_pong2",
    "smiley_pop",
    "keep",
    "snake_basic",
    "snake",
    "runner",
    "slime_rain",
];

/// Runs a command line whose words have no spaces in them.
fn run(scratch: &Scratch, line: &str) -> Ran {
    let words: Vec<&str> = line.split_whitespace().collect();
    scratch.run(words[0], &words[1..])
}

/// Plays the bytes of a replay, with the trace on standard output.
fn play(game: &str, replay: impl AsRef<[u8]>) -> Ran {
    let scratch = Scratch::new();
    scratch.write("my.replay", replay);
    run(
        &scratch,
        &format!("{game} --headless --replay my.replay --trace -"),
    )
}
