//! Numbers, boxes and colours, made ready for the blanks of a verdict's sentences.

use arcade::internal::{Message, label};
use arcade::{Color, Rect};

/// A number that is fit to show: 6.05 for 6.050000000000001.
pub fn rounded(number: f64) -> f64 {
    whole(number * 100.0) / 100.0
}

/// The nearest whole number. Adding 0 turns -0 into 0.
pub fn whole(number: f64) -> f64 {
    number.round() + 0.0
}

pub fn box_name(rect: Rect) -> Message {
    label!(
        "a box of {width} by {height} at ({x}, {y})",
        width = whole(rect.width),
        height = whole(rect.height),
        x = whole(rect.x),
        y = whole(rect.y)
    )
}

pub fn color_name(color: Color) -> Message {
    label!(
        "({red}, {green}, {blue})",
        red = color.red,
        green = color.green,
        blue = color.blue
    )
}

/// Text that is not ours, with its numbers marked for [`Message::without_numbers`].
pub fn text_with_numbers(text: &str) -> Message {
    let is_punctuation = |letter: char| letter.is_whitespace() || "(),.:".contains(letter);
    let mut parts = Vec::new();
    for word in text.split_inclusive(char::is_whitespace) {
        let core = word.trim_matches(is_punctuation);
        if core.parse::<f64>().is_ok_and(f64::is_finite)
            && let Some((before, after)) = word.split_once(core)
        {
            parts.push(Message::verbatim(before));
            parts.push(Message::Number(core.to_owned()));
            parts.push(Message::verbatim(after));
        } else {
            parts.push(Message::verbatim(word));
        }
    }
    Message::joined("", parts)
}

/// Some of a long text, round its first difference from `other`. A `…` stands for the rest.
pub fn excerpt(text: &str, other: &str) -> String {
    const LETTERS: usize = 100;
    let count = text.chars().count();
    let pairs = text.chars().zip(other.chars());
    let same = pairs.take_while(|(ours, theirs)| ours == theirs).count();
    let first = if same < LETTERS {
        0
    } else {
        same - LETTERS / 2
    };
    let part: String = text.chars().skip(first).take(LETTERS).collect();
    let before = if first > 0 { "…" } else { "" };
    let after = if first + LETTERS < count { "…" } else { "" };
    format!("{before}{part}{after}")
}

/// The reasons in an exercise's file are written without one.
pub fn with_full_stop(sentence: &str) -> String {
    if sentence.ends_with(['.', '?', '!']) {
        sentence.to_owned()
    } else {
        format!("{sentence}.")
    }
}

#[cfg(test)]
mod tests {
    use super::excerpt;

    #[test]
    fn an_excerpt_shows_the_first_difference_and_marks_each_cut() {
        assert_eq!(excerpt("Left", "Up"), "Left");
        let around = |middle: &str, count| format!("{0}{middle}{0}", "é".repeat(count));
        let shown = excerpt(&around("12", 500), &around("34", 500));
        assert_eq!(
            shown,
            format!("…é{}…", around("12", 49).strip_suffix('é').unwrap())
        );
        assert_eq!(excerpt(&around("", 500), ""), around("", 50) + "…");
    }
}
