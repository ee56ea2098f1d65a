//! Writes ZIP archives, and reads those that came from anywhere.

mod read;
mod write;

pub use read::{Entry, entries};
pub use write::{date_of, pack};
