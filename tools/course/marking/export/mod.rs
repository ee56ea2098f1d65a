//! The teacher's own export from a gradebook, with the marks filled in and nothing else changed.
//!
//! `docs/returning-marks.md` says what the importers of Moodle and Canvas need.

mod column;
mod filling;
mod layout;
mod numbers;
mod score;

pub use filling::{Export, Wishes};
pub use numbers::parse as parse_number;
