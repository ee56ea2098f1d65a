//! Holds the Markdown to the code. `docs/writing-lessons.md` gives the conventions.

#[path = "../common/mod.rs"]
mod common;

mod commands;
mod compiling;
mod course;
mod examples;
mod links;
mod listings;
mod page;
