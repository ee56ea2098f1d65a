//! Notes: what a player should know, but need not stop for.

use super::program::{is_shared, tell};
use crate::values::message::{Message, explain};
use anyhow::Error;

/// Shows a sentence on standard error, after the label `note:`.
pub fn note(sentence: Message) {
    tell(&labelled(sentence));
}

/// The same for advice about the game's code or files, which a friend who plays it cannot follow.
pub fn note_for_programmer(sentence: Message) {
    if !is_shared() {
        note(sentence);
    }
}

/// A note about an error that does not end the game, with its reasons.
pub fn note_error(error: &Error) {
    note(Message::verbatim(explain(error)));
}

pub fn labelled(sentence: Message) -> String {
    format!("note: {sentence}")
}
