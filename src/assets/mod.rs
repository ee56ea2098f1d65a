//! Pictures, sounds and fonts by name: found, loaded once, and then drawn or played.

pub mod disk;
pub mod find;
pub mod lettering;
pub mod painter;
pub mod picture;
pub mod sound;
pub mod speaker;
