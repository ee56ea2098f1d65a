//! The checks of the runner that allow several answers, or judge what is random.

mod follow;
mod survey;

use crate::judge::player::{Bot, Player};
use crate::judge::verdict::Outcome;
use survey::Survey;

pub const BOTS: &[Bot] = &[
    ("runner_jump", jumps),
    ("runner_spawn", |game| {
        follow::obstacles(game, 3)?;
        Survey::is_fair(game)
    }),
    ("runner_bug_gap", |game| {
        follow::obstacles(game, 3)?;
        Survey::leaves_time(game)
    }),
    ("runner_bug_list", |game| follow::obstacles(game, 5)),
];

/// At the top, the robot may show 490 twice, or 500 once or twice: that depends only on where the
/// learner's code turns it round.
fn jumps(game: &mut Player) -> Outcome {
    let keys = ["space", "up", "w"];
    let [key, other] = [0, 1].map(|next| keys[(game.seed as usize + next) % 3]);
    game.tap("x")?;
    game.expect("player_y", 0.0, "no jump key has been pressed")?;
    for _ in 0..2 {
        game.press(key);
        let because = format!("{key} started a jump, which rises 10 pixels in each frame");
        for height in 1..=49 {
            fly(game, height, other)?;
            game.expect("player_y", 10.0 * f64::from(height), &because)?;
        }
        for _ in 0..3 {
            game.step()?;
            if game.number("player_y")? != 500.0 {
                break;
            }
        }
        game.expect("player_y", 490.0, "the robot turns at 500, and comes down")?;
        for height in (0..49).rev() {
            fly(game, height, other)?;
            let because = "the robot falls 10 pixels in each frame, whatever is pressed";
            game.expect("player_y", 10.0 * f64::from(height), because)?;
        }
        for _ in 0..3 {
            game.step()?;
            let because = "that jump is over, and a key that stays down does not start another";
            game.expect("player_y", 0.0, because)?;
        }
        game.release(key);
        game.step()?;
    }
    Ok(())
}

/// One frame of a jump. Low in the air and high, another jump key tries to start a new one.
fn fly(game: &mut Player, height: i32, other: &str) -> Outcome {
    match height {
        2 | 30 => game.tap(other),
        _ => game.step(),
    }
}
