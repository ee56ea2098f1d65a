//! What is found, and how it is told.

use crate::syntax::Edit;
use arcade::internal::Message;
use std::ops::Range;

/// A likely cause of an error. Its words and its place are shown instead of the compiler's.
#[derive(Clone, Debug)]
pub struct Suspect {
    /// Bytes of the source.
    pub place: Range<usize>,
    pub message: Message,
    pub label: Message,
    pub tip: Message,
    /// They should cure the error. There are none if no fix is sure.
    pub edits: Vec<Edit>,
    /// Other edits might give Rust too, so these count only if their lines then have no new error.
    pub is_guess: bool,
}
