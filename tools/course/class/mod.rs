//! What a served class keeps on the disk. The server changes it, and marking reads it.

mod folder;
pub mod git;
pub mod names;
pub mod notices;
pub mod roll;
pub mod roll_file;
mod salvage;
pub mod seating;
pub mod secrets;

pub use folder::{ClassFolder, has_work};
