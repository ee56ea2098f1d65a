//! Explains a panic to a learner. A game and the `course` command both use it.

mod cause;
mod tips;

pub use tips::PanicTip;

use crate::values::message::{Message, label};
use crate::values::words::{columns, wrapped};
use cause::Cause;

/// What is known of one panic. A game may have made up any of it.
pub struct PanicFacts<'a> {
    /// What the panic said.
    pub message: &'a str,
    /// `FILE:LINE:COLUMN`.
    pub place: &'a str,
    /// The line of source at that place. It is empty if it is not at hand.
    pub code: &'a str,
}

impl PanicFacts<'_> {
    /// `None` unless the cause is sure.
    pub fn tip(&self) -> Option<PanicTip> {
        self.cause().map(tips::tip_for)
    }

    /// The place, unless it is in Rust's own sources, which a learner does not have.
    pub fn shown_place(&self) -> Message {
        if !is_in_rust_itself(self.place) {
            return Message::verbatim(self.place);
        }
        match self.cause().and_then(|cause| cause.function()) {
            Some(function) => label!("in a call of `{function}`", function),
            None => label!("in a call of one of Rust's own functions"),
        }
    }

    /// What has happened, and where, laid out for a terminal.
    pub fn rows(&self) -> Message {
        let what = row_start(label!("what:")) + self.message;
        let place = row_start(label!("where:")) + &self.shown_place().to_string();
        Message::verbatim(what).and_line(Message::verbatim(place))
    }

    /// The tip, laid out to follow [`PanicFacts::rows`]. It is empty if there is none.
    pub fn tip_rows(&self) -> Message {
        let Some(tip) = self.tip() else {
            return Message::EMPTY;
        };
        let start = row_start(Message::verbatim("tip:"));
        let indent = " ".repeat(columns(&start) + 4);
        let mut lines = wrapped(&start, &tip.words.to_string());
        for line in tip.rust.lines() {
            lines.push(format!("{indent}{line}"));
        }
        Message::verbatim(lines.join("\n"))
    }

    fn cause(&self) -> Option<Cause> {
        Cause::of(self.message, self.code)
    }
}

/// The words of all rows start in one column.
fn row_start(label: Message) -> String {
    let width_of = |label: &Message| columns(&label.to_string());
    let widest = width_of(&label!("what:")).max(width_of(&label!("where:")));
    let gap = " ".repeat(widest.saturating_sub(width_of(&label)));
    format!("  {label}{gap} ")
}

/// Is the place in Rust's standard library? What stands before `library` depends on how Rust was
/// installed.
pub fn is_in_rust_itself(place: &str) -> bool {
    let place = place.replace('\\', "/");
    let folders = [
        "library/core/src/",
        "library/alloc/src/",
        "library/std/src/",
    ];
    folders.iter().any(|folder| place.contains(folder))
}

/// The line that a place names. `read` gives the text of a file, whose name has forward slashes.
pub fn code_at(place: &str, read: &dyn Fn(&str) -> Option<String>) -> Option<String> {
    let (file_and_line, _column) = place.rsplit_once(':')?;
    let (file, line) = file_and_line.rsplit_once(':')?;
    let index = line.parse::<usize>().ok()?.checked_sub(1)?;
    let source = read(&file.replace('\\', "/"))?;
    Some(source.lines().nth(index)?.to_owned())
}
