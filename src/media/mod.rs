//! Pictures, sounds and fonts by name: found, loaded once, and then drawn or played.

mod bytes;
pub mod disk;
pub mod find;
mod format;
mod gallery;
mod limits;
pub mod painter;
pub mod picture;
mod problem;
pub mod sound;
pub mod speaker;
mod sprites;
pub mod text;
