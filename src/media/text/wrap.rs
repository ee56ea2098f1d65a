//! Breaks text into lines that fit a width.

use super::fonts::Face;
use super::runs::{is_right_to_left, joins_the_letter_before, line_width, most_letters};
use unicode_script::{Script, UnicodeScript};

pub struct WrappedLine {
    pub text: String,
    /// The direction of its paragraph.
    pub right_to_left: bool,
}

/// As much of `text` as so many lines could hold, and a little more to show that it goes on.
pub fn start_of(text: &str, lines: usize, face: Face) -> &str {
    let letters = lines.saturating_add(1).saturating_mul(most_letters(face));
    text.char_indices()
        .nth(letters)
        .map_or(text, |(at, _)| &text[..at])
}

/// At most `most` lines. If there is more text, the last one ends in "…".
pub fn lines(face: Face, text: &str, width: usize, most: usize) -> Vec<WrappedLine> {
    let mut lines = Vec::new();
    let mut paragraphs = text.trim_end().lines();
    while let Some(paragraph) = paragraphs.next() {
        let right_to_left = is_right_to_left(paragraph);
        let fits = |line: &str| {
            let line = line.trim_end();
            line.chars().nth(most_letters(face)).is_none()
                && line_width(face, line, right_to_left) <= width
        };
        let breaks = breaks(paragraph);
        let mut start = 0;
        loop {
            let end = line_end(paragraph, start, &breaks, &fits);
            let mut line = paragraph[start..end].trim_end().to_owned();
            let is_last = lines.len() + 1 == most;
            if is_last && (end < paragraph.len() || paragraphs.next().is_some()) {
                while !line.is_empty() && !fits(&format!("{line}…")) {
                    line.pop();
                }
                line.push('…');
            }
            lines.push(WrappedLine {
                text: line,
                right_to_left,
            });
            if is_last {
                return lines;
            } else if end == paragraph.len() {
                break;
            }
            start = end;
        }
    }
    lines
}

/// Where a line may end. Unicode allows it inside a Korean word too, but readers prefer spaces.
fn breaks(paragraph: &str) -> Vec<usize> {
    let is_inside_word = |at: usize| {
        let (before, after) = paragraph.split_at(at);
        after.starts_with(|letter: char| letter.script() == Script::Hangul)
            && !before.ends_with(char::is_whitespace)
    };
    let places = unicode_linebreak::linebreaks(paragraph).map(|(at, _)| at);
    places.filter(|at| !is_inside_word(*at)).collect()
}

/// The last break that fits. A word that is too long by itself is broken between two letters.
fn line_end(text: &str, start: usize, breaks: &[usize], fits: &dyn Fn(&str) -> bool) -> usize {
    let mut end = start;
    for &at in &breaks[breaks.partition_point(|at| *at <= start)..] {
        if !fits(&text[start..at]) {
            break;
        }
        end = at;
    }
    if end > start {
        return end;
    }
    for (length, letter) in text[start..].char_indices().skip(1) {
        if !joins_the_letter_before(letter) && !letter.is_whitespace() {
            if end > start && !fits(&text[start..start + length]) {
                break;
            }
            end = start + length;
        }
    }
    if end > start { end } else { text.len() }
}
