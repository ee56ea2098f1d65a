//! The game loop, with the tools that pause, rewind and inspect the game in its window.

mod action;
mod attention;
mod camera;
mod changes;
mod clock;
mod companion;
mod dropped;
mod player;
mod records;
mod room;
#[cfg(test)]
mod tests;
mod time_control;
mod tools;
mod tuning;
mod view;

pub use room::Room;
