//! What the commands share: their arguments, and the words in which they speak to a learner.

pub mod browser;
pub mod building;
pub mod choice;
#[cfg(feature = "teacher")]
pub mod class_compilers;
pub mod columns;
mod command;
mod context;
pub mod editor;
pub mod game;
pub mod help;
pub mod hints;
pub mod lessons;
pub mod listing;
pub mod next_steps;
pub mod problems;
pub mod process;
pub mod progress_line;
pub mod shaking;
pub mod speech;
pub mod suggestions;
#[cfg(not(feature = "teacher"))]
pub mod teacher_tools;
pub mod verdict;
pub mod window_questions;

pub use crate::base::arguments::Arguments;
pub use command::Command;
#[cfg(feature = "teacher")]
pub use context::with_added_exercises;
pub use context::{ADDED_FOLDER, Context};
