//! The checks of the faster Pong.

mod new_game;
mod rally;

pub use new_game::starts_again;
pub use rally::{gets_faster, has_top_speed, leaves_walls};
