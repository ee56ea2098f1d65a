//! Lays a verdict out for a terminal.

use super::verdict::{Kind, Verdict};
use super::wording::{MOST_LETTERS, Row, Wording};
use crate::base::messages::{WIDTH, wrapped};
use arcade::internal::{Message, columns};
use std::fmt::{self, Display};

impl Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let wording = Wording::of(self);
        let mut lines = fit_to_terminal("", &wording.setting);
        if !lines.is_empty() {
            lines.push(String::new());
        }
        match &self.kind {
            Kind::NotCompiled(refusal) => lines.push(refusal.to_string()),
            _ => lines.extend(table(&wording.title, &wording.rows)),
        }
        if let Some(panic) = self.panic() {
            lines.extend(panic.tip_rows().to_string().lines().map(str::to_owned));
        }
        if let Some(advice) = &wording.advice {
            lines.extend(fit_to_terminal("", advice));
        }

        // A game's own words must not be able to work the terminal.
        let printable: String = lines
            .join("\n")
            .chars()
            .filter(|letter| *letter == '\n' || !letter.is_control())
            .take(MOST_LETTERS)
            .collect();
        out.write_str(&printable)
    }
}

/// The title, and under it the rows, with their words in one column.
fn table(title: &Message, rows: &[Row]) -> Vec<String> {
    let label_widths = rows.iter().map(|row| columns(&row.label));
    let width = label_widths.max().unwrap_or(0);
    let mut lines = fit_to_terminal("", title);
    for row in rows {
        let gap = " ".repeat(width - columns(&row.label));
        let start = format!("  {}{gap} ", row.label);
        lines.extend(fit_to_terminal(&start, &row.words));
    }
    lines
}

/// The first line begins with `start`, and the others line up under its words.
fn fit_to_terminal(start: &str, words: &Message) -> Vec<String> {
    let indent = " ".repeat(columns(start));
    let room = WIDTH.saturating_sub(indent.len());
    let fits = |text: &str| columns(text) <= room;

    let mut lines = Vec::new();
    for line in words.to_string().lines() {
        let margin = if lines.is_empty() { start } else { &indent };
        let is_code = line.starts_with(' ');
        // `wrapped` would cut the end off a very long word, such as a path.
        let words_fit = line.split_whitespace().all(fits);
        if !fits(line) && words_fit && !is_code {
            lines.extend(wrapped(margin, line));
        } else {
            lines.push(format!("{margin}{line}"));
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::verdict::When;
    use arcade::internal::message;

    #[test]
    fn each_sentence_has_a_labelled_line_that_fits_the_terminal() {
        let kind = Kind::wrong_because(
            message!("ball_y is 495."),
            message!("ball_y is 505."),
            message!(
                "the smiley met the floor in frame 100, at 500, and so it must turn and go up again."
            ),
        );
        let text = Verdict::new(kind, When::Frame(101)).to_string();
        let lines: Vec<&str> = text.lines().collect();
        let wanted = [
            "At frame 101:",
            "  expected: ball_y is 495.",
            "  but:      ball_y is 505.",
            "  reason:   the smiley met the floor in frame 100, at 500, and so it must turn",
            "            and go up again.",
        ];
        assert_eq!(lines, wanted);
    }

    #[test]
    fn a_panic_keeps_a_long_path_and_loses_control_letters() {
        let place = format!("{}main.rs:3:5", "folder/".repeat(20));
        let kind = Kind::Panicked {
            message: "one\u{1b}[2J\ntwo".to_owned(),
            place: place.clone(),
        };
        let text = Verdict::new(kind, When::Drawing(7)).to_string();
        let lines: Vec<&str> = text.lines().take(5).collect();
        let wanted = [
            "Your game panicked.",
            "  when:  while drawing frame 7",
            "  what:  one[2J",
            "         two",
            &format!("  where: {place}"),
        ];
        assert_eq!(lines, wanted);
    }
}
