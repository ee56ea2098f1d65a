//! The probed copy of a game that a pupil has run, with which their page looks inside a frame.

mod builds;
mod call;
mod spare_queue;
mod text;

pub use builds::ProbedBuilds;
pub use call::{note_run, probed};
