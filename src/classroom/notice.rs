//! What the program that started a game has to say about it, such as why a check failed.

use crate::media::text::tools_can_draw;
use crate::values::language::Language;

/// In a notice's file, this parts a translated notice from the same in English.
pub const BEFORE_ENGLISH_NOTICE: char = '\u{c}';

/// The part of a notice's file that is for a window in this language.
pub fn part_for(file: &str, window: &Language) -> String {
    let Some((translated, english)) = file.split_once(BEFORE_ENGLISH_NOTICE) else {
        return file.to_owned();
    };
    if !window.is_english() && tools_can_draw(translated) {
        return translated.to_owned();
    }
    // It may quote words that were translated before the notice was made.
    let lines = english.split_inclusive('\n');
    lines.filter(|line| tools_can_draw(line)).collect()
}

/// What to show with one frame. Often nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Notice<'a> {
    /// For a banner.
    pub words: &'a str,
    /// The name of the watched value that the words are about.
    pub value: Option<&'a str>,
}

impl<'a> Notice<'a> {
    /// A first line such as `frame 70` or `frame 70 value ball_y` ties the rest to that frame.
    pub fn at_frame(text: &'a str, frame: u64) -> Notice<'a> {
        let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
        let (start, value) = match first.split_once(" value ") {
            Some((start, name)) => (start, Some(name.trim())),
            None => (first, None),
        };
        let Some(number) = start.strip_prefix("frame ") else {
            return Notice::of_words(text);
        };
        match number.trim().parse::<u64>() {
            Ok(only_frame) if only_frame == frame => Notice {
                words: rest.trim(),
                value,
            },
            Ok(_) => Notice::default(),
            Err(_) => Notice::of_words(text),
        }
    }

    fn of_words(text: &'a str) -> Notice<'a> {
        Notice {
            words: text.trim(),
            value: None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Notice;

    #[test]
    fn a_first_line_may_name_a_frame_and_a_value() {
        for (text, words, value) in [
            ("frame 5\r\nToo far.", "Too far.", None),
            ("frame 5 value top y\r\nToo far.", "Too far.", Some("top y")),
            ("frame 6 value x\nToo far.", "", None),
            ("frame one value x", "frame one value x", None),
            ("The value is odd.\n", "The value is odd.", None),
        ] {
            assert_eq!(Notice::at_frame(text, 5), Notice { words, value });
        }
    }
}
