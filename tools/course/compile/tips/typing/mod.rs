//! Finds slips of typing that the compiler blames on the wrong place.

use crate::compile::diagnostic::Diagnostic;
use crate::syntax::Edit;
use arcade::internal::Message;
use std::ops::Range;

/// What may really be wrong. Its message, label and place are shown in the place of the compiler's.
pub struct Suspect {
    pub place: Range<usize>,
    pub message: Message,
    pub label: Message,
    pub tip: Message,
    /// They are tried on a copy first. With none, it is shown untried.
    pub edits: Vec<Edit>,
}

/// Best first.
pub fn suspects(_error: &Diagnostic, _file: &str, _source: &str) -> Vec<Suspect> {
    Vec::new()
}
