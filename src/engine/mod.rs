//! Plays a game: one frame after another, forward or back, with or without a window.

pub mod crash;
pub mod gif_maker;
pub mod headless;
pub mod lockstep;
pub mod panics;
pub mod run_log;
pub mod session;
pub mod settings;
pub mod simulation;
pub mod test;
pub mod timeline;
