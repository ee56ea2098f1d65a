//! Plays the faster Pong. Each frame is judged from the one before it as the game reported it, so
//! a right answer need not follow our ball's path.

use crate::judge::player::{Pair, Player, is_near};
use crate::judge::verdict::Outcome;
use arcade::internal::message;

const TOP_SPEED: f64 = 25.0;
const FIRST_LIVES: f64 = 5.0;
const BALL_SIZE: f64 = 100.0;
const PADDLE_WIDTH: f64 = 200.0;
/// The x of a ball that touches the right wall, and the y of one that touches the floor.
const RIGHT_WALL: f64 = 700.0;
const FLOOR: f64 = 500.0;
const LAST_PIXEL: f64 = 799.0;

/// In the second game, the ball meets a wall and the ceiling together, in frame 686.
pub fn gets_faster(game: &mut Player) -> Outcome {
    match game.seed {
        2 => play(game, 700, &[2, 3]),
        _ => play(game, 900, &[4]),
    }
}

/// The first two games lose a life in the very frame that the ball is deep in a wall: the right
/// one, and then the left.
pub fn leaves_walls(game: &mut Player) -> Outcome {
    match game.seed {
        1 => play(game, 1260, &[0, 4, 8]),
        2 => play(game, 1450, &[3, 5, 9]),
        _ => play(game, 1500, &[]),
    }
}

pub fn has_top_speed(game: &mut Player) -> Outcome {
    if game.seed > 1 {
        // In frame 1826, a corner takes both speeds past the limit at once.
        return play(game, 1830, &[]);
    }
    // First let the learner see the miss itself, and only then hold them to the limit.
    for _ in 0..2500 {
        let state = State::of(game)?;
        move_paddle_and_step(game, state, &[])?;
        let reason = message!("the paddle has been under the smiley all the time.");
        game.expect("lives", FIRST_LIVES, reason)?;
    }
    Ok(())
}

#[derive(Clone, Copy)]
pub struct State {
    pub ball: Pair,
    pub speed: Pair,
    pub lives: f64,
    pub points: f64,
}

impl State {
    pub fn of(game: &Player) -> Outcome<State> {
        Ok(State {
            ball: game.pair("ball")?,
            speed: game.pair("speed")?,
            lives: game.number("lives")?,
            points: game.number("points")?,
        })
    }

    /// Where the ball will be after its next move.
    fn next_place(&self) -> Pair {
        Pair {
            x: self.ball.x + self.speed.x,
            y: self.ball.y + self.speed.y,
        }
    }

    fn next_chin_x(&self) -> f64 {
        self.next_place().x + BALL_SIZE / 2.0
    }

    /// Each fall so far has given a point or cost a life.
    fn falls(&self) -> usize {
        (self.points + FIRST_LIVES - self.lives) as usize
    }
}

/// Plays and judges so many frames. The paddle misses the falls in `misses`, counted from 0.
fn play(game: &mut Player, frames: u64, misses: &[usize]) -> Outcome {
    for _ in 0..frames {
        let before = State::of(game)?;
        let paddle_x = move_paddle_and_step(game, before, misses)?;
        let reason = message!("the paddle's middle is at the pointer.");
        game.expect("paddle_x", paddle_x, reason)?;
        judge_frame(game, before, paddle_x)?;
    }
    Ok(())
}

/// Gives the x at which the paddle belongs.
pub fn move_paddle_and_step(game: &mut Player, state: State, misses: &[usize]) -> Outcome<f64> {
    let chin_x = state.next_chin_x();
    let pointer_x = if !misses.contains(&state.falls()) {
        // Each seed hits with another part of the paddle.
        let offset = 30.0 * (game.seed as f64 - 2.0);
        (chin_x + offset).round().clamp(0.0, LAST_PIXEL)
    } else if chin_x < 400.0 {
        LAST_PIXEL
    } else {
        0.0
    };
    game.point_at(pointer_x, 560.0);
    game.step()?;
    Ok(pointer_x - PADDLE_WIDTH / 2.0)
}

/// Judges the frame that has just been played from `before`.
fn judge_frame(game: &Player, before: State, paddle_x: f64) -> Outcome {
    let moved = before.next_place();
    let found = game.pair("ball")?;
    if !is_put_back_from_wall(moved.x, found.x) {
        let reason = message!("the smiley moves by its speed.");
        game.expect("ball_x", moved.x, reason)?;
    }
    if moved.y >= FLOOR {
        return judge_miss(game, before);
    }
    // An answer may put a ball that is in the ceiling back at 0.
    if !is_near(found.y, moved.y.max(0.0)) {
        let reason = message!("the smiley moves by its speed.");
        game.expect("ball_y", moved.y, reason)?;
    }
    let reason = message!("the smiley is not at the floor.");
    game.expect("lives", before.lives, reason)?;

    let is_hit = hits_paddle(before, paddle_x);
    let new_points = if is_hit { 1.0 } else { 0.0 };
    let reason = message!("a point comes only when the falling smiley's chin touches the paddle.");
    game.expect("points", before.points + new_points, reason)?;

    judge_speed_x(game, before)?;
    judge_speed_y(game, before, is_hit)
}

/// An answer may put a ball that is in a wall back on the field, or just clear of the wall.
fn is_put_back_from_wall(moved_x: f64, found_x: f64) -> bool {
    if moved_x <= 0.0 {
        (0.0..=5.0).contains(&found_x)
    } else if moved_x >= RIGHT_WALL {
        (RIGHT_WALL - 5.0..=RIGHT_WALL).contains(&found_x)
    } else {
        false
    }
}

fn hits_paddle(before: State, paddle_x: f64) -> bool {
    let is_falling = before.speed.y > 0.0;
    let is_level = (450.0..=475.0).contains(&before.next_place().y);
    let is_over_paddle = (paddle_x..=paddle_x + PADDLE_WIDTH).contains(&before.next_chin_x());
    is_falling && is_level && is_over_paddle
}

fn judge_miss(game: &Player, before: State) -> Outcome {
    let reason = message!("the floor lifts the smiley.");
    game.expect("ball_y", FLOOR - 1.0, reason)?;
    let reason = message!("the smiley has just met the floor.");
    game.expect("lives", before.lives - 1.0, reason)?;
    let reason = message!("the floor serves the smiley again.");
    game.expect_pair("speed", Pair { x: 5.0, y: -5.0 }, reason)
}

fn judge_speed_x(game: &Player, before: State) -> Outcome {
    let x = before.next_place().x;
    let speed = before.speed.x;
    if x > 0.0 && x < RIGHT_WALL {
        let reason = message!("the smiley is not at a side wall.");
        return game.expect("speed_x", speed, reason);
    }

    let is_leaving_wall = if x <= 0.0 { speed > 0.0 } else { speed <= 0.0 };
    if is_leaving_wall {
        // It may speed up, so long as it does not turn back into the wall.
        let keeps_direction = game.number("speed_x")? * speed > 0.0;
        if keeps_direction {
            return Ok(());
        }
        let reason = message!("the smiley was already on its way out of the wall.");
        return game.expect("speed_x", speed, reason);
    }

    let faster = -speed * 1.1;
    if faster.abs() > TOP_SPEED {
        let reason = message!("no speed may pass 25.");
        return game.expect("speed_x", faster.signum() * TOP_SPEED, reason);
    }
    let reason = message!("a side wall reverses the speed and multiplies it by 1.1.");
    game.expect("speed_x", faster, reason)
}

fn judge_speed_y(game: &Player, before: State, is_hit: bool) -> Outcome {
    let speed = before.speed.y;
    let meets_ceiling = before.next_place().y <= 0.0 && speed < 0.0;
    let faster = -speed + 1.0;
    if meets_ceiling && faster > TOP_SPEED {
        game.expect("speed_y", TOP_SPEED, message!("no speed may pass 25."))
    } else if meets_ceiling {
        let reason = message!("the ceiling reverses the speed and adds 1.");
        game.expect("speed_y", faster, reason)
    } else if is_hit {
        game.expect("speed_y", -speed, message!("the paddle turns the smiley."))
    } else {
        game.expect("speed_y", speed, message!("nothing has turned the smiley."))
    }
}
