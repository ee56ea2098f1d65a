//! Pictures of pupils' games, for the teacher's report.

use super::player::Player;
use super::verdict::{Outcome, Setting, Verdict};
use crate::compile::Program;
use anyhow::Result;
use std::fs;

const REPLAY_FILE: &str = "failure.replay";

/// Plays one second of any game. Gives how that went, and a PNG of its last frame.
pub fn photograph(program: &Program) -> Result<(Verdict, Option<Vec<u8>>)> {
    let verdict = Verdict::from_outcome(save_first_second(program))?;
    Ok((verdict, program.take_picture()))
}

/// A PNG of the frame that a verdict is about, if it has one.
pub fn failing_frame(program: &Program, verdict: &Verdict) -> Option<Vec<u8>> {
    let moment = verdict.moment.as_ref()?;
    fs::write(program.scratch().join(REPLAY_FILE), &moment.replay).ok()?;
    save_replayed_frame(program, seed_of(&moment.replay)?, moment.frame).ok()?;
    program.take_picture()
}

fn save_first_second(program: &Program) -> Outcome {
    let mut game = Player::start(program, 1, Setting::default())?;
    // These are the usual ways past a title screen.
    game.point_at(game.window.center_x(), game.window.center_y());
    for key in ["enter", "space", "mouse-left"] {
        game.press(key);
        game.skip(5)?;
        game.release(key);
    }
    game.skip(45)?;
    save_picture(&mut game)
}

fn save_replayed_frame(program: &Program, seed: u64, frame: u64) -> Outcome {
    let setting = Setting {
        flags: vec!["--replay".to_owned(), REPLAY_FILE.to_owned()],
        ..Setting::default()
    };
    let mut game = Player::start(program, seed, setting)?;
    game.skip(frame)?;
    save_picture(&mut game)
}

fn save_picture(game: &mut Player) -> Outcome {
    let file = game.program.picture_file();
    game.ask_about_drawing(&format!("screenshot {}\n", file.display()))?;
    Ok(())
}

fn seed_of(replay: &str) -> Option<u64> {
    let seed = replay.lines().find_map(|line| line.strip_prefix("seed "))?;
    seed.parse().ok()
}
