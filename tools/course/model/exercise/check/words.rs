//! Splits a line of a check into words.

use anyhow::{Result, bail};
use std::collections::VecDeque;
use std::ops::Range;

/// Each opening quote, with its closing one. Word processors make the curly kind.
const QUOTES: [(char, char); 3] = [('"', '"'), ('`', '`'), ('“', '”')];
const LARGEST_NUMBER: f64 = 100_000.0;

/// The words before a line's `|`. A comma is a word, and so is all that stands between quotes.
pub struct Words<'a> {
    line: &'a str,
    /// Where the words that are not yet taken stand in the line.
    places: VecDeque<Range<usize>>,
    /// What stands after the `|`.
    pub reason: &'a str,
}

impl<'a> Words<'a> {
    pub fn of(line: &'a str) -> Result<Words<'a>> {
        let mut places = VecDeque::new();
        let mut reason = "";
        let mut rest = line.trim_start();
        while !rest.is_empty() && !is_note(rest) {
            // `||` is Rust, in a `change` line.
            if rest.starts_with('|') && !rest.starts_with("||") {
                reason = tidy_reason(&rest[1..]);
                break;
            }
            let start = line.len() - rest.len();
            let length = length_of_first_word(rest)?;
            places.push_back(start..start + length);
            rest = rest[length..].trim_start();
        }
        Ok(Words {
            line,
            places,
            reason,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.places.is_empty()
    }

    /// The next word as it is written. It is not taken.
    pub fn peek(&self) -> Option<&'a str> {
        let place = self.places.front()?;
        Some(&self.line[place.clone()])
    }

    /// Takes the next word, and gives it without its quotes or brackets.
    pub fn next(&mut self) -> Option<&'a str> {
        let word = &self.line[self.places.pop_front()?];
        for (open, close) in QUOTES {
            if let Some(rest) = word.strip_prefix(open)
                && let Some(inside) = rest.strip_suffix(close)
            {
                return Some(inside);
            }
        }
        Some(word.trim_matches(['(', ')', ':']))
    }

    /// Takes the next word if it is one of these.
    pub fn take(&mut self, choices: &[&str]) -> bool {
        let word = self.peek().unwrap_or_default().trim_end_matches(':');
        let is_chosen = choices
            .iter()
            .any(|choice| choice.eq_ignore_ascii_case(word));
        if is_chosen {
            self.places.pop_front();
        }
        is_chosen
    }

    /// Takes a number, and any comma before it. An error shows `example`.
    pub fn number(&mut self, example: &str) -> Result<f64> {
        self.take(&[","]);
        match self.next().unwrap_or_default().parse::<f64>() {
            Ok(number) if number.abs() <= LARGEST_NUMBER => Ok(number),
            _ => bail!(
                "a number is missing, or is above {LARGEST_NUMBER}. Write it as in `{example}`."
            ),
        }
    }

    pub fn numbers<const COUNT: usize>(&mut self, example: &str) -> Result<[f64; COUNT]> {
        let mut numbers = [0.0; COUNT];
        for number in &mut numbers {
            *number = self.number(example)?;
        }
        Ok(numbers)
    }

    /// The rest of the words as they are written, before and after this one. Neither is empty.
    pub fn split_at(&self, word: &str) -> Option<(&'a str, &'a str)> {
        let start = self.places.front()?.start;
        let end = self.places.back()?.end;
        let middle = self
            .places
            .iter()
            .find(|place| self.line[place.start..place.end].eq_ignore_ascii_case(word))?;
        let before = self.line[start..middle.start].trim().trim_matches('`');
        let after = self.line[middle.end..end].trim().trim_matches('`');
        if before.is_empty() || after.is_empty() {
            return None;
        }
        Some((before, after))
    }
}

fn is_note(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}

/// The format allows `because` before a reason, and a full stop after it.
fn tidy_reason(text: &str) -> &str {
    let reason = text.trim().trim_end_matches('.');
    reason.strip_prefix("because ").unwrap_or(reason)
}

/// In bytes, with any quotes.
fn length_of_first_word(text: &str) -> Result<usize> {
    for (open, close) in QUOTES {
        if let Some(rest) = text.strip_prefix(open) {
            let Some((_, after_word)) = rest.split_once(close) else {
                bail!("a {open} is not closed. Add a {close} after its words.");
            };
            return Ok(text.len() - after_word.len());
        }
    }
    for sign in ["||", ","] {
        if text.starts_with(sign) {
            return Ok(sign.len());
        }
    }
    let ends_word = |letter: char| letter.is_whitespace() || letter == ',' || letter == '|';
    Ok(text.find(ends_word).unwrap_or(text.len()))
}
