//! Judges the snake's pause. The frame of a key that begins or ends it may be played, or not.

use crate::judge::player::Player;
use crate::judge::verdict::Outcome;
use arcade::internal::{Message, message};

/// The timer counts in sixtieths of a millisecond.
const STEP_TIME: f64 = 120.0 * 60.0;
const FRAME_TIME: f64 = 1000.0;

/// How far a snake has come that only goes right.
struct Progress {
    head_x: f64,
    timer: f64,
}

impl Progress {
    fn of(game: &Player) -> Outcome<Progress> {
        Ok(Progress {
            head_x: game.number("head_x")?,
            timer: game.number("timer")?,
        })
    }

    fn time(&self) -> f64 {
        self.head_x * STEP_TIME + self.timer
    }

    fn expect(&self, game: &Player, reason: Message) -> Outcome {
        game.expect("head_x", self.head_x, reason.clone())?;
        game.expect("timer", self.timer, reason)
    }
}

pub fn pauses(game: &mut Player) -> Outcome {
    game.tap("space")?;
    game.skip(10 + game.seed)?;
    for key in ["space", "enter"] {
        tap_in_same_game(game, key)?;
        let paused = Progress::of(game)?;
        for _ in 0..20 {
            game.step()?;
            paused.expect(game, message!("the game is paused, so nothing moves."))?;
        }
        tap_in_same_game(game, key)?;
        game.skip(10)?;
        game.require(
            game.number("head_x")? > paused.head_x,
            message!("the snake goes on after the pause."),
            message!("it has not moved on."),
        )?;
    }
    Ok(())
}

fn tap_in_same_game(game: &mut Player, key: &str) -> Outcome {
    let before = Progress::of(game)?;
    game.tap(key)?;
    let played = Progress::of(game)?.time() - before.time();
    if (0.0..=FRAME_TIME).contains(&played) {
        return Ok(());
    }
    let reason = message!("a pause keeps the snake and the timer as they were.");
    before.expect(game, reason)
}
