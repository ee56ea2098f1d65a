//! Pictures of pupils' games, for the teacher's report.

use super::player::Player;
use super::verdict::{Outcome, Setting, Verdict};
use crate::compile::Program;
use crate::runtime::on_large_stack;
use anyhow::Result;
use std::fs;

const MOST_PICTURE_BYTES: usize = 4_000_000;
const REPLAY_FILE: &str = "failure.replay";

/// Plays one second of any game. Gives how that went, and a PNG of its last frame.
pub fn photograph(program: &Program) -> Result<(Verdict, Option<Vec<u8>>)> {
    let mut picture = None;
    let outcome = on_large_stack(|| picture_of_first_second(program))?.map(|png| picture = png);
    Ok((Verdict::from_outcome(outcome)?, picture))
}

/// A PNG of the frame that a verdict is about, if it has one.
pub fn failing_frame(program: &Program, verdict: &Verdict) -> Option<Vec<u8>> {
    let moment = verdict.moment.as_ref()?;
    fs::write(program.scratch().join(REPLAY_FILE), &moment.replay).ok()?;
    let seed = seed_of(&moment.replay)?;
    let outcome = on_large_stack(|| picture_of_replay(program, seed, moment.frame)).ok()?;
    outcome.ok()?
}

fn picture_of_first_second(program: &Program) -> Outcome<Option<Vec<u8>>> {
    let mut game = Player::start(program, 1, Setting::default())?;
    // These are the usual ways past a title screen.
    game.point_at(game.window.center_x(), game.window.center_y());
    for key in ["enter", "space", "mouse-left"] {
        game.press(key);
        game.skip(5)?;
        game.release(key);
    }
    game.skip(45)?;
    picture_of(&mut game)
}

fn picture_of_replay(program: &Program, seed: u64, frame: u64) -> Outcome<Option<Vec<u8>>> {
    let setting = Setting {
        flags: vec!["--replay".to_owned(), REPLAY_FILE.to_owned()],
        ..Setting::default()
    };
    let mut game = Player::start(program, seed, setting)?;
    game.skip(frame)?;
    picture_of(&mut game)
}

/// The program has had the file in its own memory, so it may be anything.
fn picture_of(game: &mut Player) -> Outcome<Option<Vec<u8>>> {
    let is_fit = |png: &Vec<u8>| png.len() <= MOST_PICTURE_BYTES && png.starts_with(b"\x89PNG");
    Ok(game.screenshot()?.filter(is_fit))
}

fn seed_of(replay: &str) -> Option<u64> {
    let seed = replay.lines().find_map(|line| line.strip_prefix("seed "))?;
    seed.parse().ok()
}
