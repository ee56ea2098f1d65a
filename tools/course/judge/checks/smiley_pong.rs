//! Plays the faster Pong. Each frame is judged from the one before it as the game reported it, so
//! a right answer need not follow our ball's path.

use crate::judge::player::{Bot, Player, is_near};
use crate::judge::verdict::Outcome;

pub const BOTS: &[Bot] = &[
    ("pong2_faster", |game| rally(game, &[4], 900)),
    ("pong2_bug_wall", leaves_walls),
    ("pong2_bug_speed", has_top_speed),
];

const TOP_SPEED: f64 = 25.0;

#[derive(Clone, Copy)]
struct State {
    ball: (f64, f64),
    speed: (f64, f64),
    lives: f64,
    points: f64,
}

impl State {
    fn of(game: &Player) -> Outcome<State> {
        Ok(State {
            ball: game.pair("ball")?,
            speed: game.pair("speed")?,
            lives: game.number("lives")?,
            points: game.number("points")?,
        })
    }

    /// Where the ball will be after its next move.
    fn moved(&self) -> (f64, f64) {
        (self.ball.0 + self.speed.0, self.ball.1 + self.speed.1)
    }
}

/// Each plan loses a life in the very frame that the ball is deep in a wall: right, then left.
fn leaves_walls(game: &mut Player) -> Outcome {
    match game.seed {
        1 => rally(game, &[0, 4, 8], 1260),
        2 => rally(game, &[3, 5, 9], 1450),
        _ => rally(game, &[], 1500),
    }
}

fn has_top_speed(game: &mut Player) -> Outcome {
    if game.seed > 1 {
        return rally(game, &[], 1800);
    }
    // First let the learner see the miss itself, and only then hold them to the limit.
    for _ in 0..2500 {
        play_frame(game, State::of(game)?, &[])?;
        game.expect(
            "lives",
            5.0,
            "the paddle has been under the smiley all the time",
        )?;
    }
    Ok(())
}

/// Keeps the paddle under the ball, except in the falls that it `misses`. Returns its left edge.
fn play_frame(game: &mut Player, state: State, misses: &[usize]) -> Outcome<f64> {
    let chin_x = state.moved().0 + 50.0;
    let pointer = match misses.contains(&((state.points + 5.0 - state.lives) as usize)) {
        true if chin_x < 400.0 => 799.0,
        true => 0.0,
        false => (chin_x + 30.0 * (game.seed as f64 - 2.0))
            .round()
            .clamp(0.0, 799.0),
    };
    game.point_at(pointer, 560.0);
    game.step()?;
    Ok(pointer - 100.0)
}

fn rally(game: &mut Player, misses: &[usize], frames: u64) -> Outcome {
    for _ in 0..frames {
        let before = State::of(game)?;
        let paddle_x = play_frame(game, before, misses)?;
        game.expect("paddle_x", paddle_x, "its middle is at the pointer")?;
        judge(game, before, paddle_x)?;
    }
    Ok(())
}

/// Judges the frame that has just been played from `before`.
fn judge(game: &Player, before: State, paddle_x: f64) -> Outcome {
    let ((x, y), speed) = (before.moved(), before.speed.1);
    // An answer may also put a ball that is in a wall back on the field, or just clear of the wall.
    let (found_x, found_y) = game.pair("ball")?;
    let is_put_back = (x <= 0.0 && (0.0..=5.0).contains(&found_x))
        || (x >= 700.0 && (695.0..=700.0).contains(&found_x));
    if !is_put_back {
        game.expect("ball_x", x, "the smiley moves by its speed")?;
    }
    if y >= 500.0 {
        game.expect("ball_y", 499.0, "the floor lifts the smiley")?;
        game.expect(
            "lives",
            before.lives - 1.0,
            "the smiley has just met the floor",
        )?;
        return game.expect_pair("speed", (5.0, -5.0), "the floor serves the smiley again");
    }
    if !is_near(found_y, y.max(0.0)) {
        game.expect("ball_y", y, "the smiley moves by its speed")?;
    }
    game.expect("lives", before.lives, "the smiley is not at the floor")?;
    let is_level = (450.0..=475.0).contains(&y);
    let is_hit = speed > 0.0 && is_level && (paddle_x..=paddle_x + 200.0).contains(&(x + 50.0));
    let because = "a point comes only when the falling smiley's chin touches the paddle";
    game.expect("points", before.points + f64::from(is_hit), because)?;
    judge_speed_x(game, x, before.speed.0)?;
    let (speed, because) = match y <= 0.0 && speed < 0.0 {
        true if 1.0 - speed > TOP_SPEED => (TOP_SPEED, "no speed may pass 25"),
        true => (1.0 - speed, "the ceiling reverses the speed and adds 1"),
        _ if is_hit => (-speed, "the paddle turns the smiley"),
        _ => (speed, "nothing has turned the smiley"),
    };
    game.expect("speed_y", speed, because)
}

fn judge_speed_x(game: &Player, x: f64, speed: f64) -> Outcome {
    let (speed, because) = if x > 0.0 && x < 700.0 {
        (speed, "the smiley is not at a side wall")
    } else if (x <= 0.0) == (speed > 0.0) {
        if game.number("speed_x")? * speed > 0.0 {
            return Ok(());
        }
        (speed, "the smiley was already on its way out of the wall")
    } else if speed.abs() * 1.1 > TOP_SPEED {
        (-speed.signum() * TOP_SPEED, "no speed may pass 25")
    } else {
        let because = "a side wall reverses the speed and multiplies it by 1.1";
        (-speed * 1.1, because)
    };
    game.expect("speed_x", speed, because)
}
