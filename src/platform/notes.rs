//! Notes: what a player should know, but need not stop for.

use super::program::{is_shared, tell};
use crate::values::language::in_programs_language;
use crate::values::message::{Message, explain};
use anyhow::Error;

/// Shows a sentence on standard error, after the label `note:`.
pub fn note(sentence: Message) {
    tell(&in_programs_language(|| labelled(sentence)));
}

/// The same for advice about the game's code or files, which a friend who plays it cannot follow.
pub fn note_for_programmer(sentence: Message) {
    if !is_shared() {
        note(sentence);
    }
}

/// A note about an error that does not end the game, with its reasons.
pub fn note_error(error: &Error) {
    note(explained(error));
}

/// An error with its reasons, for a note or for a part of another error.
pub fn explained(error: &Error) -> Message {
    Message::verbatim(in_programs_language(|| explain(error)))
}

pub fn labelled(sentence: Message) -> String {
    format!("note: {sentence}")
}
