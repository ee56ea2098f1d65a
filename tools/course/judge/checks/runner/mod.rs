//! The checks of the runner that allow several answers, or judge what is random.

mod follow;
mod survey;

use crate::judge::player::Player;
use crate::judge::verdict::Outcome;
use arcade::internal::{Message, message};

const JUMP_KEYS: [&str; 3] = ["space", "up", "w"];
const JUMP_SPEED: f64 = 10.0;

pub fn makes_fair_obstacles(game: &mut Player) -> Outcome {
    follow::obstacles(game, 3)?;
    survey::is_fair(game)
}

pub fn leaves_time_between_obstacles(game: &mut Player) -> Outcome {
    follow::obstacles(game, 3)?;
    survey::leaves_time(game)
}

pub fn forgets_old_obstacles(game: &mut Player) -> Outcome {
    follow::obstacles(game, 5)
}

pub fn jumps(game: &mut Player) -> Outcome {
    let seed = game.seed as usize;
    let key = JUMP_KEYS[seed % JUMP_KEYS.len()];
    let other_key = JUMP_KEYS[(seed + 1) % JUMP_KEYS.len()];

    game.tap("x")?;
    game.expect("player_y", 0.0, message!("no jump key has been pressed."))?;
    let start = message!(
        "the key {key} started a jump, which rises 10 pixels in each frame.",
        key
    );

    game.press(key);
    game.step()?;
    game.expect("player_y", JUMP_SPEED, start.clone())?;
    flies(game, other_key, &start)?;
    stays_on_ground(game)?;
    game.release(key);
    game.step()?;

    game.tap(key)?;
    game.expect("player_y", JUMP_SPEED, start)?;
    let reason = message!("a jump goes on rising after its key is let go.");
    flies(game, other_key, &reason)?;

    game.tap(key)?;
    let reason = message!(
        "the robot landed in the frame before, so the key {key} starts a new jump.",
        key
    );
    game.expect("player_y", JUMP_SPEED, reason)
}

/// Follows a jump from its second frame to its landing.
fn flies(game: &mut Player, other_key: &str, reason_to_rise: &Message) -> Outcome {
    for height in 2..=49 {
        step_in_air(game, height, other_key)?;
        let wanted = JUMP_SPEED * f64::from(height);
        game.expect("player_y", wanted, reason_to_rise.clone())?;
    }
    turns_at_top(game)?;
    falls(game, other_key)
}

/// The robot may show 490 twice, or 500 once or twice. That depends only on where the learner's
/// code turns it round.
fn turns_at_top(game: &mut Player) -> Outcome {
    for _ in 0..3 {
        game.step()?;
        if game.number("player_y")? != 500.0 {
            break;
        }
    }
    let reason = message!("the robot turns at 500, and comes down.");
    game.expect("player_y", 490.0, reason)
}

fn falls(game: &mut Player, other_key: &str) -> Outcome {
    for height in (0..49).rev() {
        step_in_air(game, height, other_key)?;
        let reason = message!("the robot falls 10 pixels in each frame, whatever is pressed.");
        game.expect("player_y", JUMP_SPEED * f64::from(height), reason)?;
    }
    Ok(())
}

fn stays_on_ground(game: &mut Player) -> Outcome {
    for _ in 0..3 {
        game.step()?;
        let reason =
            message!("that jump is over, and a key that stays down does not start another.");
        game.expect("player_y", 0.0, reason)?;
    }
    Ok(())
}

/// Once low in the air and once high, the other key tries to start a new jump.
fn step_in_air(game: &mut Player, height: i32, other_key: &str) -> Outcome {
    if height == 2 || height == 30 {
        game.tap(other_key)
    } else {
        game.step()
    }
}
