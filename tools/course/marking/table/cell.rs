//! One cell of a table that is to be written.

use serde::Serialize;

/// A template sees it as `cell.kind` and `cell.value`.
#[derive(Serialize)]
#[serde(tag = "kind", content = "value")]
pub enum Cell {
    Empty,
    Text(String),
    Number(usize),
}

impl Cell {
    /// Line breaks and other control characters become spaces.
    pub fn text(text: &str) -> Cell {
        if text.is_empty() {
            Cell::Empty
        } else {
            Cell::Text(text.replace(is_unwritable, " "))
        }
    }

    /// The same, but it keeps its line breaks.
    pub fn lines(text: &str) -> Cell {
        if text.is_empty() {
            Cell::Empty
        } else {
            Cell::Text(text.replace(|letter| letter != '\n' && is_unwritable(letter), " "))
        }
    }
}

/// XML forbids the last two characters as well.
fn is_unwritable(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}')
}
