//! What the teacher's board can ask for.

pub mod board;
mod caller;
pub mod comments;
pub mod finished_code;
pub mod marks;
pub mod own_exercises;
pub mod programs;
pub mod review;
mod seating;
pub mod seats;
pub mod settings;

pub use caller::Teacher;
