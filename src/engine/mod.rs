//! Plays a game: one frame after another, forward or back, with or without a window.

pub mod archive;
pub mod crash;
pub mod film;
pub mod headless;
pub mod lockstep;
pub mod session;
pub mod settings;
pub mod simulation;
pub mod test;
pub mod timeline;
