//! Numbers what the first `serve` builds. The teacher's tools come first, and they do the rest.

use arcade::internal::{Message, label};

const ALL_STEPS: usize = 4;

/// A step that has nothing to do should print none.
pub fn heading(number: usize, name: Message) -> Message {
    label!(
        "Step {number} of {all}: {name}",
        number,
        all = ALL_STEPS,
        name
    )
}
