//! The checks of lesson 6.

use super::snake::model::{Rules, Snake};
use super::snake::shared;
use crate::check::player::Player;
use crate::check::{Check, Outcome};

pub const CHECKS: &[Check] = &[
    ("basic_move", |game| shared::moves(game, EARLY)),
    ("basic_steer", steers),
    ("basic_eat", |game| Snake::new(game, RULES).grow_to(8)),
    ("basic_crash", |game| shared::crashes(game, RULES)),
    ("basic_bug_apple", |game| shared::places_food(game, SMALL)),
    ("basic_bug_ending", |game| shared::plays_again(game, RULES)),
];

const RULES: Rules = Rules {
    board: (30, 20),
    start: [(15, 10); 3],
    frames_in_five_steps: 25,
    is_better: false,
    must_eat: true,
    wraps: false,
};
const EARLY: Rules = Rules {
    must_eat: false,
    ..RULES
};
const SMALL: Rules = Rules {
    board: (8, 6),
    start: [(1, 3); 3],
    frames_in_five_steps: 100,
    ..RULES
};

fn steers(game: &mut Player) -> Outcome {
    let mut snake = Snake::new(game, EARLY);
    for key in ["up", "left", "down", "right", "s", "a", "w", "d"] {
        snake.step(&[])?;
        snake.step(&[key])?;
        snake.step(&["x"])?;
    }
    Ok(())
}
