//! Lines text up. How wide a message is depends on its language, so it is always measured.

use arcade::internal::{Message, columns};
use std::fmt::Display;

pub struct Row {
    pub left: Message,
    pub right: Message,
}

/// An indented table of two columns. The left one is at least `least_width` wide.
pub fn table(rows: &[Row], least_width: usize) -> Message {
    let width = widest(rows.iter().map(|row| &row.left)).max(least_width);
    let mut lines = Vec::new();
    for row in rows {
        lines.push(format!("{}  {}", padded(&row.left, width), row.right));
    }
    indented(lines)
}

/// Each item on an indented line of its own.
pub fn indented(items: impl IntoIterator<Item = impl Display>) -> Message {
    let lines: Vec<String> = items.into_iter().map(|item| format!("  {item}")).collect();
    Message::verbatim(lines.join("\n"))
}

/// How many columns of the terminal the widest of these fills.
pub fn widest(texts: impl IntoIterator<Item = impl Display>) -> usize {
    let widths = texts.into_iter().map(|text| columns(&text.to_string()));
    widths.max().unwrap_or(0)
}

/// The text, and then spaces until it fills `width` columns.
pub fn padded(text: impl Display, width: usize) -> String {
    let text = text.to_string();
    let spaces = " ".repeat(width.saturating_sub(columns(&text)));
    text + &spaces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_whatever_the_letters() {
        let rows = ["Play:", "Cafe\u{301}:", "遊ぶ:", "Spiel es:"].map(|purpose| Row {
            left: Message::verbatim(purpose),
            right: Message::verbatim("x"),
        });
        assert_eq!(
            table(&rows, 6).to_string(),
            "  Play:      x\n  Cafe\u{301}:      x\n  遊ぶ:      x\n  Spiel es:  x"
        );
    }
}
