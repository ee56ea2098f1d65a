//! Notes: what a player should know, but need not stop for.

use super::program::tell;
use crate::values::message::{Message, explain, label};
use anyhow::Error;

/// Shows a sentence on standard error, after the label `note:`.
pub fn note(sentence: Message) {
    tell(&labelled(sentence));
}

/// The same for an error that does not end the game, with its reasons.
pub fn note_error(error: &Error) {
    note(Message::verbatim(explain(error)));
}

pub fn labelled(sentence: Message) -> String {
    label!("note: {sentence}", sentence).to_string()
}
