//! Thin wrappers around SDL2.

mod controller;
mod events;
pub mod font;
pub mod image;
mod keyboard;
pub mod mixer;
mod output;
pub mod standard_error;
pub mod window;
