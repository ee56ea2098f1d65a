//! What a served class keeps on the disk. The server changes it, and marking reads it.

pub mod commented_line;
pub mod comments;
pub mod finding;
mod folder;
pub mod git;
pub mod names;
pub mod notices;
pub mod own_exercises;
pub mod passes;
pub mod roll;
pub mod roll_file;
mod salvage;
pub mod seating;
pub mod secrets;
pub mod zipped;

pub use folder::{ClassFolder, has_work, name_in};
