//! Writes ZIP archives, and reads those that came from anywhere.

mod read;
mod write;

#[cfg(feature = "teacher")]
pub use read::entries_with_ignored;
pub use read::{Entry, entries};
pub use write::{date_of, pack};
