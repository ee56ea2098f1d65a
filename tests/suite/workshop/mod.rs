//! The tools for making a game: `Test`, `course test`, `course shake` and GIFs.

mod gifs;
mod shaking;
mod testing;
