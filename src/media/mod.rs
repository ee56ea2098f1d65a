//! Pictures, sounds and fonts by name: found, loaded once, and then drawn or played.

mod bytes;
pub mod disk;
pub mod find;
mod format;
mod gallery;
pub mod painter;
pub mod picture;
pub mod sound;
pub mod speaker;
mod sprites;
pub mod text;
