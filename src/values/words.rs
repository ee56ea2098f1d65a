//! Help with the wording of messages.

use super::language;
use super::message::{Message, message};
use super::text::is_lost_in_reading;
use unicode_width::UnicodeWidthChar;

/// The columns of the smallest terminal.
pub const WIDTH: usize = 80;

/// Breaks text between words. The first line starts with `heading`, and the others line up under it.
pub fn wrapped(heading: &str, text: &str) -> Vec<String> {
    let indent = columns(heading);
    let mut lines = Vec::new();
    let mut line = heading.to_owned();
    for word in pieces_to_wrap(text, WIDTH.saturating_sub(indent)) {
        let used = columns(&line);
        let is_first_word = used == indent;
        if !is_first_word {
            if used + 1 + columns(word) > WIDTH {
                lines.push(line);
                line = " ".repeat(indent);
            } else {
                line.push(' ');
            }
        }
        line += word;
    }
    lines.push(line);
    lines
}

/// What must not be parted. None is wider than `room`.
fn pieces_to_wrap(text: &str, room: usize) -> Vec<&str> {
    if language::current().is_english() {
        // A word that is longer than a line is cut short.
        let words = text.split_whitespace();
        return words.map(|word| start_of(word, room)).collect();
    }
    let mut pieces = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let mut gaps = rest.match_indices(char::is_whitespace).map(|(gap, _)| gap);
        let first_gap = gaps.clone().next().unwrap_or(rest.len());
        // Half of some code, or of `(400, 300)`, cannot be put in order among Arabic words.
        let is_whole = |piece: &str| {
            let is_in_pair = piece.ends_with(',') && piece.contains('(') && !piece.contains(')');
            piece.matches('`').count().is_multiple_of(2) && !is_in_pair
        };
        let whole = gaps
            .find(|gap| is_whole(&rest[..*gap]))
            .unwrap_or(rest.len());
        let length = if columns(&rest[..whole]) <= room {
            whole
        } else {
            first_gap
        };
        // Some languages have no spaces, so a long word goes on in the next line.
        let piece = start_of(&rest[..length], room.max(2));
        pieces.push(piece);
        rest = rest[piece.len()..].trim_start();
    }
    pieces
}

/// How much of a terminal's line it fills. A Korean letter fills two columns, and an accent none.
pub fn columns(text: &str) -> usize {
    text.chars().filter_map(char::width).sum()
}

/// As much of it as fits in so many columns.
fn start_of(word: &str, room: usize) -> &str {
    let mut used = 0;
    let too_far = word.find(|letter: char| {
        used += letter.width().unwrap_or(0);
        used > room
    });
    &word[..too_far.unwrap_or(word.len())]
}

/// A user's word, made short and safe to show in a terminal.
pub fn quoted(word: &str) -> String {
    const LONGEST: usize = 60;
    let printable = |letter: char| if letter.is_control() { '?' } else { letter };
    let shown: String = word.chars().take(LONGEST).map(printable).collect();
    let rest = if word.chars().nth(LONGEST).is_some() {
        "..."
    } else {
        ""
    };
    format!("\"{shown}{rest}\"")
}

/// A sentence with its place in front, as the compiler writes it: `my.replay:4: …`.
pub fn at_place(place: &str, sentence: Message) -> Message {
    Message::joined(": ", vec![Message::verbatim(place), sentence])
}

/// A name that the game chose, as one word of a replay.
pub fn one_word(name: &str) -> String {
    word_without(name, &['#'])
}

/// In small letters, with `_` in place of white space and of `signs`.
pub fn word_without(name: &str, signs: &[char]) -> String {
    let is_unfit = |letter: char| {
        letter.is_whitespace()
            || letter.is_control()
            || is_lost_in_reading(letter)
            || signs.contains(&letter)
    };
    if name.is_empty() {
        return "_".to_owned();
    }
    name.to_lowercase().replace(is_unfit, "_")
}

/// `Did you mean "x"?` for the nearest of `choices`. It is empty if none is near.
pub fn did_you_mean<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> Message {
    nearest(word, &mut choices.into_iter())
}

/// Not generic, so that it is compiled once.
fn nearest(word: &str, choices: &mut dyn Iterator<Item = &str>) -> Message {
    let word = word.chars().take(100).collect::<String>().to_lowercase();
    let mut suggestion = Message::EMPTY;
    let mut least_distance = usize::MAX;
    for choice in choices {
        let distance = strsim::osa_distance(&word, &choice.to_lowercase());
        let longer = word.chars().count().max(choice.chars().count());
        if distance * 2 <= longer && distance < least_distance {
            least_distance = distance;
            suggestion = message!("Did you mean \"{choice}\"?", choice);
        }
    }
    suggestion
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_translation_is_wrapped_by_its_width_and_keeps_its_code_whole() {
        let other = std::sync::Arc::new(language::Language::default());
        let wrap = |text: String| language::speaking(&other, || wrapped("tip: ", &text));
        let lines = wrap("가나 ".repeat(14) + "`x += 1` 다");
        assert_eq!(lines[1], "     `x += 1` 다");
        let lines = wrap("字".repeat(40));
        assert_eq!((columns(&lines[0]), columns(&lines[1])), (79, 11));
    }

    #[test]
    fn the_nearest_word_is_suggested_only_if_it_is_near() {
        let words = ["press", "release", "mouse"];
        let suggestion = |word| did_you_mean(word, words).to_string();
        assert_eq!(suggestion("PRSES"), "Did you mean \"press\"?");
        assert_eq!(suggestion("relase"), "Did you mean \"release\"?");
        assert_eq!(suggestion("jump"), "");
    }
}
