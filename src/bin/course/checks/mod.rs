//! The check of every exercise, with a module for each lesson.

mod bare_sdl;
mod keep;
mod keep_plus;
mod own_game;
mod runner;
mod runner_plus;
mod smiley_bounce;
mod smiley_pong;
mod smiley_pop;
mod snake;
mod snake_basic;
mod snake_plus;

use crate::check::Check;

pub use bare_sdl::CHECKS as BARE;

pub const PLAYED: &[&[Check]] = &[
    smiley_bounce::CHECKS,
    smiley_pong::CHECKS,
    smiley_pop::CHECKS,
    keep::CHECKS,
    snake_basic::CHECKS,
    snake::CHECKS,
    runner::CHECKS,
    own_game::CHECKS,
    snake_plus::CHECKS,
    keep_plus::CHECKS,
    runner_plus::CHECKS,
];
