//! Splits a line of a check into words.

use anyhow::{Result, bail};
use std::collections::VecDeque;
use std::ops::Range;

/// Each opening quote, with its closing one. Word processors make the curly kind.
const QUOTES: [(char, char); 3] = [('"', '"'), ('`', '`'), ('“', '”')];

pub struct Words<'a> {
    line: &'a str,
    places: VecDeque<Range<usize>>,
}

impl<'a> Words<'a> {
    /// The words before the `|`, and the reason after it. A comma is a word, and so is all that
    /// stands between quotes.
    pub fn of(line: &'a str) -> Result<(Words<'a>, &'a str)> {
        let ends_a_word = |letter: char| letter.is_whitespace() || ",|".contains(letter);
        let (mut places, mut rest) = (VecDeque::new(), line.trim_start());
        let mut reason = "";
        while let Some(first) = rest.chars().next() {
            let after = &rest[first.len_utf8()..];
            let length = match QUOTES.iter().find(|(open, _)| *open == first) {
                Some(&(_, close)) => match after.find(close) {
                    Some(length) => length + close.len_utf8(),
                    None => bail!("a {first} is not closed. Add a {close} after its words."),
                },
                None if first == '#' || rest.starts_with("//") => break,
                None if rest.starts_with("||") => 1,
                None if first == '|' => {
                    reason = after.trim().trim_end_matches('.');
                    break;
                }
                None if first == ',' => 0,
                None => after.find(ends_a_word).unwrap_or(after.len()),
            };
            let start = line.len() - rest.len();
            places.push_back(start..start + first.len_utf8() + length);
            rest = after[length..].trim_start();
        }
        // A verdict puts "because" before the reason.
        let reason = reason.strip_prefix("because ").unwrap_or(reason);
        Ok((Words { line, places }, reason))
    }

    pub fn peek(&self) -> Option<&'a str> {
        Some(&self.line[self.places.front()?.clone()])
    }

    /// The next word, without its quotes or brackets.
    pub fn next(&mut self) -> Option<&'a str> {
        let word = &self.line[self.places.pop_front()?];
        let inside = |&(open, close): &(char, char)| word.strip_prefix(open)?.strip_suffix(close);
        QUOTES
            .iter()
            .find_map(inside)
            .or(Some(word.trim_matches(['(', ')', ':'])))
    }

    /// Takes the next word if it is one of these.
    pub fn take(&mut self, choices: &[&str]) -> bool {
        let word = self.peek().unwrap_or_default().trim_end_matches(':');
        let is_one = choices.iter().any(|one| one.eq_ignore_ascii_case(word));
        is_one && self.next().is_some()
    }

    /// `example` shows how they are written.
    pub fn numbers<const N: usize>(&mut self, example: &str) -> Result<[f64; N]> {
        let mut numbers = [0.0; N];
        for number in &mut numbers {
            self.take(&[","]);
            match self.next().map(str::parse::<f64>) {
                Some(Ok(found)) if found.abs() <= 100_000.0 => *number = found,
                _ => bail!("a number is missing, or is above 100000. Write it as in `{example}`."),
            }
        }
        Ok(numbers)
    }

    /// The rest of the line as it is written, before and after a word.
    pub fn around(&self, word: &str) -> Option<(&'a str, &'a str)> {
        let is_it = |place: &&Range<usize>| self.line[(*place).clone()].eq_ignore_ascii_case(word);
        let middle = self.places.iter().find(is_it)?;
        let [before, after] = [
            &self.line[self.places.front()?.start..middle.start],
            &self.line[middle.end..self.places.back()?.end],
        ]
        .map(|text| text.trim().trim_matches('`'));
        (!before.is_empty() && !after.is_empty()).then_some((before, after))
    }
}
