//! Cuts a file's name into words and numbers, and keeps what stood between them.

use super::names;
use std::ops::Range;
use unicode_normalization::char::is_combining_mark;

#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    Capital,
    Small,
    /// A letter of an alphabet that has no capitals.
    Caseless,
    Digit,
}

pub struct Token {
    /// In small letters, with no accents.
    pub word: String,
    pub start: Start,
    /// Its bytes in the text.
    pub place: Range<usize>,
    /// It is empty between the letters and the digits of `ada12`.
    pub gap_before: String,
}

impl Token {
    pub fn is_number(&self) -> bool {
        self.start == Start::Digit
    }

    pub fn is_year(&self) -> bool {
        self.word
            .parse()
            .is_ok_and(|year: u32| (1990..2100).contains(&year))
    }
}

pub fn of(text: &str) -> Vec<Token> {
    let mut places: Vec<Range<usize>> = Vec::new();
    let mut was_digit = false;
    let mut was_counter = false;
    for (index, letter) in text.char_indices() {
        let end = index + letter.len_utf8();
        let is_digit = letter.is_ascii_digit();
        let goes_on = places.last().is_some_and(|place| place.end == index);
        let is_inside_word = is_combining_mark(letter) || names::APOSTROPHES.contains(&letter);
        // In `3班王小明`, the letter after the number says what is counted, and the name follows.
        let ends_counter = was_counter && !is_inside_word;
        was_counter = (was_counter && !ends_counter)
            || (goes_on && was_digit && names::is_east_asian(letter));
        if goes_on
            && !ends_counter
            && is_digit == was_digit
            && (letter.is_alphanumeric() || is_inside_word)
        {
            if let Some(place) = places.last_mut() {
                place.end = end;
            }
        } else if letter.is_alphanumeric() {
            places.push(index..end);
            was_digit = is_digit;
        }
    }

    let mut tokens = Vec::new();
    let mut last_end = 0;
    for place in places {
        let written = &text[place.clone()];
        tokens.push(Token {
            word: names::unaccented_words(written).concat(),
            start: start_of(written),
            gap_before: text[last_end..place.start].to_owned(),
            place: place.clone(),
        });
        last_end = place.end;
    }
    tokens
}

fn start_of(word: &str) -> Start {
    if word.starts_with(|letter: char| letter.is_ascii_digit()) {
        Start::Digit
    } else if word.starts_with(char::is_uppercase) {
        Start::Capital
    } else if word.starts_with(char::is_lowercase) {
        Start::Small
    } else {
        Start::Caseless
    }
}

/// The text that these tokens were cut from, from the first to the last.
pub fn written<'a>(text: &'a str, tokens: &[Token]) -> &'a str {
    match (tokens.first(), tokens.last()) {
        (Some(first), Some(last)) => &text[first.place.start..last.place.end],
        _ => "",
    }
}
