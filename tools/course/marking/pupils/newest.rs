//! Tells which of two pieces of one pupil's work is the newer.

use crate::marking::intake::Submission;
use crate::marking::tokens::{self, Token};
use std::cmp::Ordering;

/// `hand-in` keeps an earlier ZIP as `NAME-older-1.zip`.
const SIGN_OF_OLDER_ZIP: &str = "-older-";
/// The length of `2027-01-15T10:30`. A download or a copy gives all its files nearly one time.
const DATE_TO_THE_MINUTE: usize = 16;

pub struct Comparison {
    /// `Greater` if the first is the newer.
    pub order: Ordering,
    pub is_sure: bool,
}

/// The surest evidence comes first.
pub fn compare(first: &Submission, second: &Submission) -> Comparison {
    let numbers = numbers_in_paths(first, second);
    let sure_order = by_labels(first, second)
        .then_with(|| by_uploads(first, second))
        .then(numbers.counting)
        .then_with(|| minute_of(first).cmp(minute_of(second)));
    let order = sure_order
        .then(numbers.any)
        .then(first.date.cmp(&second.date));
    Comparison {
        order,
        is_sure: sure_order != Ordering::Equal,
    }
}

fn by_labels(first: &Submission, second: &Submission) -> Ordering {
    if first.is_loose || second.is_loose {
        return Ordering::Equal;
    }
    let is_current = |piece: &Submission| !piece.origin.source.contains(SIGN_OF_OLDER_ZIP);
    let by_time = match (&first.label.made, &second.label.made) {
        (Some(made), Some(other)) => made.cmp(other),
        _ => Ordering::Equal,
    };
    by_time.then(is_current(first).cmp(&is_current(second)))
}

fn by_uploads(first: &Submission, second: &Submission) -> Ordering {
    match (first.origin.account(), second.origin.account()) {
        (Some(account), Some(other)) => account.upload.cmp(&other.upload),
        _ => Ordering::Equal,
    }
}

fn minute_of(piece: &Submission) -> &str {
    piece.date.get(..DATE_TO_THE_MINUTE).unwrap_or(&piece.date)
}

/// How two paths compare, where they first differ by a number.
struct Numbers {
    /// Only if that number surely grows with time: `Version 2`, or a date with the year first.
    counting: Ordering,
    any: Ordering,
}

fn numbers_in_paths(first: &Submission, second: &Submission) -> Numbers {
    let words = tokens::of(&first.origin.source);
    let other_words = tokens::of(&second.origin.source);
    let mut numbers = Numbers {
        counting: Ordering::Equal,
        any: Ordering::Equal,
    };
    let mut pairs = words.iter().zip(&other_words);
    if let Some(index) = pairs.position(|(word, other)| word.word != other.word)
        && let Ok(number) = words[index].word.parse::<u64>()
        && let Ok(other_number) = other_words[index].word.parse::<u64>()
    {
        numbers.any = number.cmp(&other_number);
        if counts_time(&words, index) {
            numbers.counting = numbers.any;
        }
    }
    numbers
}

/// Before a year, a number is a day or a month, and either may come first.
fn counts_time(words: &[Token], index: usize) -> bool {
    let mut numbers_so_far = words[..=index]
        .iter()
        .rev()
        .take_while(|word| word.is_number());
    let mut rest_of_name = words[index + 1..]
        .iter()
        .take_while(|word| !word.gap_before.contains('/'));
    numbers_so_far.any(Token::is_year) || !rest_of_name.any(Token::is_number)
}
