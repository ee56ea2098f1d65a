//! Gives out an exercise's hints, one at a time.

use super::Context;
use super::speech::wrapped_text;
use crate::model::exercise::Exercise;
use crate::model::progress::Progress;
use anyhow::Result;
use arcade::internal::{Message, label, message};

/// The earlier hints come too: they have long since left the screen.
pub fn one_more(context: &Context, exercise: &Exercise) -> Result<Message> {
    let (id, hints) = (&exercise.id, exercise.shown_hints());
    let all = hints.len();
    let shown = Progress::update(&context.work, |progress| progress.take_hint(exercise))?;

    let mut paragraphs = Vec::new();
    for (index, hint) in hints.iter().take(shown).enumerate() {
        let heading = label!("Hint {number} of {all}:", number = index + 1, all);
        paragraphs.push(heading.and_line(Message::verbatim(wrapped_text(hint))));
    }
    if shown < all {
        let command = context.command_line(&format!("hint {id}"));
        paragraphs.push(message!("Try that first. For another hint:").and(command));
    } else {
        let command = context.command_line(&format!("solution {id}"));
        paragraphs.push(message!("That was the last hint. To see an answer:").and(command));
    }
    Ok(Message::joined("\n\n", paragraphs))
}
