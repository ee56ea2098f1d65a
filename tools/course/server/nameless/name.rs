//! Finds the words of one pupil's name in any text.

use crate::marking::names;
use std::ops::Range;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// What a game of the pupil's own is called, since it may be named after them in any way.
pub const GAME: &str = "my_game";
/// A word of so many bytes is seldom inside another by chance. Two Chinese letters have six.
const LONG_WORD: usize = 5;

pub struct Name {
    /// In small letters, with no accents.
    words: Vec<String>,
}

impl Name {
    pub fn new(name: &str) -> Name {
        let mut words = names::words(&plain(name));
        // O'Brien and McDonald are written in several ways.
        for run in runs(name) {
            words.extend(parts(&name[run]).into_iter().map(plain));
        }
        // A name in Chinese or Korean has no spaces, and its first letter is the family's.
        for word in words.clone() {
            let mut letters = word.chars();
            if letters.next() >= Some('\u{2e80}') {
                words.push(letters.collect());
            }
        }
        // One Latin letter is only an initial.
        words.retain(|word| word.len() > 1);
        Name { words }
    }

    /// `ada_x`, `AdaGame` and `ADA` become `pupil_x`, `PupilGame` and `PUPIL`.
    pub fn hide_in(&self, text: &str) -> String {
        let mut hidden = String::new();
        let mut copied = 0;
        for run in runs(text) {
            hidden += &text[copied..run.start];
            copied = run.end;
            hidden += &self.hide_in_run(&text[run]);
        }
        hidden + &text[copied..]
    }

    /// The same, for the words of a compiler or a check. They may give the name of `own_game` too.
    pub fn hide_in_message(&self, message: &str, own_game: Option<&str>) -> String {
        let mut message = message.to_owned();
        if let Some(game) = own_game {
            for (before, after) in [
                ("bin/", "."),
                ("bin/", "/"),
                ("bin\\", "."),
                ("bin\\", "\\"),
            ] {
                let hidden = format!("{before}{GAME}{after}");
                message = message.replace(&format!("{before}{game}{after}"), &hidden);
            }
            message = message.replace(&format!("`{game}`"), &format!("`{GAME}`"));
        }
        self.hide_in(&message)
    }

    fn hide_in_run(&self, run: &str) -> String {
        let mut hidden = String::new();
        for part in parts(run) {
            hidden += self.stand_in(part).as_deref().unwrap_or(part);
        }
        if hidden == run {
            return self.stand_in(run).unwrap_or(hidden);
        }
        hidden
    }

    /// Each word has its own, so that two names in the code stay two.
    fn stand_in(&self, part: &str) -> Option<String> {
        let letters = plain(part);
        let is_found = |word: &String| self.is_made_of(&letters, word);
        let index = self.words.iter().position(is_found)?;
        let word = if !part.starts_with(char::is_uppercase) {
            "pupil"
        } else if part.contains(char::is_lowercase) {
            "Pupil"
        } else {
            "PUPIL"
        };
        match index {
            0 => Some(word.to_owned()),
            _ => Some(format!("{word}{}", index + 1)),
        }
    }

    fn is_made_of(&self, letters: &str, word: &str) -> bool {
        if word.len() >= LONG_WORD {
            return letters.contains(word);
        }
        let Some(rest) = letters.strip_prefix(word) else {
            return false;
        };
        // As in "Adas game". With two letters, that would find "is" and "has" too often.
        let is_owner = rest == "s" && word.len() > 2;
        rest.is_empty() || is_owner || self.words.iter().any(|other| other == rest)
    }
}

fn plain(text: &str) -> String {
    let letters = text.nfd().filter(|letter| !is_combining_mark(*letter));
    letters.collect::<String>().to_lowercase().replace('đ', "d")
}

/// The places of the unbroken rows of letters.
fn runs(text: &str) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for (start, letter) in text.char_indices() {
        if letter.is_alphabetic() || is_combining_mark(letter) {
            let end = start + letter.len_utf8();
            match runs.last_mut() {
                Some(run) if run.end == start => run.end = end,
                _ => runs.push(start..end),
            }
        }
    }
    runs
}

/// `My`, `ADA` and `Game`, for `MyADAGame`.
fn parts(run: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    for (at, letter) in run.char_indices().skip(1) {
        let follows_small = run[..at].ends_with(char::is_lowercase);
        let leads_small = run[at + letter.len_utf8()..].starts_with(char::is_lowercase);
        if letter.is_uppercase() && (follows_small || leads_small) {
            parts.push(&run[start..at]);
            start = at;
        }
    }
    parts.push(&run[start..]);
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_however_it_is_written_and_other_words_stay() {
        for (name, text, hidden) in [
            (
                "Ada L",
                "ada_x MyADAGame Ada's",
                "pupil_x MyPUPILGame Pupil's",
            ),
            ("Ada L", "adas ada2 radar l", "pupil pupil2 radar l"),
            ("Li Wei", "liwei WeiLi list", "pupil Pupil2Pupil list"),
            (
                "Đỗ Thúy",
                "by thuy, Thu\u{301}y DO",
                "by pupil2, Pupil2 PUPIL",
            ),
            ("Mcdonald", "McDonald mcdonaldgame", "Pupil pupil"),
            ("O'Brien", "obrien O'Brien", "pupil O'Pupil2"),
            ("Иван", "игра Ивана", "игра Pupil"),
        ] {
            assert_eq!(Name::new(name).hide_in(text), hidden);
        }
        assert!(!Name::new("王小明").hide_in("小明的游戏").contains("小明"));
    }
}
