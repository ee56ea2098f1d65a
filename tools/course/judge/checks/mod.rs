//! The checks that a `== check` cannot say: those that must react to the game, or judge what is
//! random.

mod bare_sdl;
mod grid;
mod keep;
pub mod keep_plus;
mod own_game;
mod runner;
mod smiley_pong;
mod smiley_pop;
mod snake;
mod target;
pub mod testing;

use super::player::Bot;

pub use bare_sdl::CHECKS as BARE;

pub const BOTS: &[&[Bot]] = &[
    smiley_pong::BOTS,
    smiley_pop::BOTS,
    keep::BOTS,
    snake::BOTS,
    runner::BOTS,
    own_game::BOTS,
    target::BOTS,
    keep_plus::BOTS,
];
