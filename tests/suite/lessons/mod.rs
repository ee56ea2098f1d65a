//! Holds the Markdown to the code. `docs/writing-lessons.md` gives the conventions.

mod commands;
mod compiling;
mod course;
mod links;
mod listings;
mod numbers;
mod page;
mod reference;
