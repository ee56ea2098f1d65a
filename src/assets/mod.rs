//! Pictures, sounds and fonts by name: found, loaded once, and then drawn or played.

mod bytes;
pub mod disk;
pub mod find;
mod format;
pub mod lettering;
pub mod painter;
pub mod picture;
pub mod sound;
pub mod speaker;
