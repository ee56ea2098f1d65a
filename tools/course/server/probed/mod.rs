//! The probed copy of a game that a pupil has run, with which their page looks inside a frame.

pub mod builds;
pub mod call;
mod spare_queue;
mod text;
