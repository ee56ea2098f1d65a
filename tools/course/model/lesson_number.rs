//! A lesson's number, such as `9` or `9b`.

use arcade::internal::{Blank, Message};
use std::fmt;

/// A released number never changes. So a lesson that stands between two others has a letter, and
/// the order is 9, 9b, 10.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct LessonNumber {
    pub whole: u32,
    /// From `a` to `z`.
    pub letter: Option<char>,
}

impl LessonNumber {
    pub const fn plain(whole: u32) -> LessonNumber {
        LessonNumber {
            whole,
            letter: None,
        }
    }

    /// Reads `9`, `09`, `9b` or `09B`.
    pub fn parse(word: &str) -> Option<LessonNumber> {
        let letter = word.chars().last().filter(char::is_ascii_alphabetic);
        let digits = match letter {
            Some(letter) => word.strip_suffix(letter)?,
            None => word,
        };
        Some(LessonNumber {
            whole: digits.parse().ok()?,
            letter: letter.map(|letter| letter.to_ascii_lowercase()),
        })
    }

    /// Splits `09b-slime-rain` into 9b and `slime-rain`.
    pub fn split_from(name: &str) -> Option<(LessonNumber, &str)> {
        let (number, rest) = name.split_once('-')?;
        Some((LessonNumber::parse(number)?, rest))
    }
}

impl fmt::Display for LessonNumber {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.letter {
            Some(letter) => write!(out, "{}{letter}", self.whole),
            None => write!(out, "{}", self.whole),
        }
    }
}

impl Blank for LessonNumber {
    fn to_message(&self) -> Message {
        self.to_string().to_message()
    }
}

#[cfg(test)]
mod tests {
    use super::LessonNumber;

    #[test]
    fn a_letter_puts_a_lesson_between_two_numbers() {
        let mut numbers = ["10", "09B", "9c", "09"].map(|word| LessonNumber::parse(word).unwrap());
        numbers.sort();
        let shown = numbers.map(|number| number.to_string());
        assert_eq!(shown, ["9", "9b", "9c", "10"]);
    }

    #[test]
    fn other_words_are_no_number() {
        for word in ["", "b", "9bb", "b9", "9é", "9 b", "-9", "9.5", "pong1"] {
            assert_eq!(LessonNumber::parse(word), None, "{word}");
        }
    }
}
