//! Thin wrappers around SDL2. All of the library's `unsafe` is here, and no SDL type leaves.

pub mod controller;
pub mod events;
pub mod font;
pub mod image;
pub mod interrupt;
pub mod mixer;
pub mod output;
pub mod quiet;
pub mod window;
