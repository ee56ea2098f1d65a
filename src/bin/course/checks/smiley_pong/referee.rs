//! Pong's rules, applied to one frame at a time. Each frame is judged from the one before it as
//! the game reported it, so a right answer need not follow our ball's path.

use crate::check::Outcome;
use crate::check::player::{Player, is_near};

pub const TOP_SPEED: f64 = 25.0;

/// The steps of the two lessons. Each has the rules of all before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Step {
    Paddle,
    Lives,
    Hit,
    GameOver,
    Faster,
}

#[derive(Clone, Copy)]
pub struct State {
    pub ball: (f64, f64),
    pub speed: (f64, f64),
    pub lives: f64,
    pub points: f64,
}

impl State {
    pub const NEW: State = State {
        ball: (0.0, 0.0),
        speed: (5.0, 5.0),
        lives: 5.0,
        points: 0.0,
    };

    pub fn of(game: &Player, step: Step) -> Outcome<State> {
        Ok(State {
            ball: game.pair("ball")?,
            speed: game.pair("speed")?,
            lives: if step >= Step::Lives {
                game.number("lives")?
            } else {
                5.0
            },
            points: if step >= Step::Hit {
                game.number("points")?
            } else {
                0.0
            },
        })
    }

    /// Where the middle of the ball's bottom edge will be after its next move.
    pub fn next_chin(&self) -> (f64, f64) {
        (
            self.ball.0 + self.speed.0 + 50.0,
            self.ball.1 + self.speed.1 + 100.0,
        )
    }
}

/// Judges the frame that has just been played from `before`, with the paddle at `paddle_x`.
pub fn judge(game: &Player, step: Step, before: State, paddle_x: f64) -> Outcome {
    if step >= Step::GameOver && before.lives <= 0.0 {
        let because = "the game is over";
        game.expect_pair("ball", before.ball, because)?;
        game.expect("lives", before.lives, because)?;
        return game.expect("points", before.points, because);
    }
    let (x, y) = (
        before.ball.0 + before.speed.0,
        before.ball.1 + before.speed.1,
    );
    let chin = before.next_chin();
    let is_on_floor = y >= 500.0;
    let is_served = is_on_floor && step >= Step::GameOver;
    let is_touching =
        (550.0..=575.0).contains(&chin.1) && (paddle_x..=paddle_x + 200.0).contains(&chin.0);
    let is_hit = step >= Step::Hit && is_touching && before.speed.1 > 0.0;

    // An answer may also put a ball that is in a wall back on the field, or just clear of the wall.
    let (found_x, found_y) = game.pair("ball")?;
    let is_put_back = (x <= 0.0 && (0.0..=5.0).contains(&found_x))
        || (x >= 700.0 && (695.0..=700.0).contains(&found_x));
    if !is_put_back {
        game.expect("ball_x", x, "the smiley moves by its speed")?;
    }
    if is_served {
        game.expect("ball_y", 499.0, "the floor lifts the smiley")?;
    } else if !is_near(found_y, y.clamp(0.0, 500.0)) {
        game.expect("ball_y", y, "the smiley moves by its speed")?;
    }
    if step >= Step::Lives {
        let because = if is_on_floor {
            "the smiley has just met the floor"
        } else {
            "the smiley is not at the floor"
        };
        game.expect("lives", before.lives - f64::from(is_on_floor), because)?;
    }
    if step >= Step::Hit {
        let because = match (is_hit, is_touching) {
            (true, _) => "the falling smiley's chin touches the paddle",
            (_, true) => "the smiley is going up, and only a falling one counts",
            _ => "the smiley's chin does not touch the paddle",
        };
        game.expect("points", before.points + f64::from(is_hit), because)?;
    }
    if is_served {
        // With the last life gone, the next frame shows whether the ball has stopped.
        let is_over = before.lives == 1.0;
        return if is_over {
            Ok(())
        } else {
            game.expect_pair("speed", (5.0, -5.0), "the floor serves the smiley again")
        };
    }
    judge_speed_x(game, step, x, before.speed.0)?;
    let speed = before.speed.1;
    let (speed, because) = match (y <= 0.0 && speed < 0.0, step >= Step::Faster) {
        (true, true) if 1.0 - speed > TOP_SPEED => (TOP_SPEED, "no speed may pass 25"),
        (true, true) => (1.0 - speed, "the ceiling reverses the speed and adds 1"),
        (true, false) => (-speed, "the ceiling turns the smiley"),
        _ if is_hit => (-speed, "the paddle turns the smiley"),
        _ if is_on_floor => (-speed, "the floor turns the smiley"),
        _ => (speed, "nothing has turned the smiley"),
    };
    game.expect("speed_y", speed, because)
}

fn judge_speed_x(game: &Player, step: Step, x: f64, speed: f64) -> Outcome {
    let (speed, because) = if x > 0.0 && x < 700.0 {
        (speed, "the smiley is not at a side wall")
    } else if (x <= 0.0) == (speed > 0.0) {
        if game.number("speed_x")? * speed > 0.0 {
            return Ok(());
        }
        (speed, "the smiley was already on its way out of the wall")
    } else if step < Step::Faster {
        (-speed, "a side wall turns the smiley")
    } else if speed.abs() * 1.1 > TOP_SPEED {
        (-speed.signum() * TOP_SPEED, "no speed may pass 25")
    } else {
        (
            -speed * 1.1,
            "a side wall reverses the speed and multiplies it by 1.1",
        )
    };
    game.expect("speed_x", speed, because)
}
