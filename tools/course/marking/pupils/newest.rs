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
    let number = first_other_number(first, second);
    let number_if = |meaning| match number {
        Some((order, its_meaning)) if its_meaning == meaning => order,
        _ => Ordering::Equal,
    };
    let stated = by_labels(first, second)
        .then_with(|| by_uploads(first, second))
        .then(number_if(Meaning::Time));
    let by_files = minute_of(first).cmp(minute_of(second));
    let likely = number_if(Meaning::Version).then(by_files);
    let by_number = number.map_or(Ordering::Equal, |(order, _)| order);
    let is_contradicted = by_number.is_ne() && by_number == by_files.reverse();
    Comparison {
        order: stated
            .then(likely)
            .then(by_number)
            .then(first.date.cmp(&second.date)),
        is_sure: stated.is_ne() || (likely.is_ne() && !is_contradicted),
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

/// What a number in a path is.
#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    /// A part of a date that has the year first.
    Time,
    /// It follows a word and a space, as in `Version 2`.
    Version,
    Unknown,
}

/// How two paths compare, if they first differ by a number.
fn first_other_number(first: &Submission, second: &Submission) -> Option<(Ordering, Meaning)> {
    let words = tokens::of(&first.origin.source);
    let other_words = tokens::of(&second.origin.source);
    let mut pairs = words.iter().zip(&other_words);
    let index = pairs.position(|(word, other)| word.word != other.word)?;
    let number: u64 = words[index].word.parse().ok()?;
    let other_number: u64 = other_words[index].word.parse().ok()?;
    Some((number.cmp(&other_number), meaning_of(&words, index)))
}

fn meaning_of(words: &[Token], index: usize) -> Meaning {
    let is_in_run = |word: &&Token| word.is_number() && !word.gap_before.contains('/');
    let numbers_before = words[..index]
        .iter()
        .rev()
        .take_while(|word| word.is_number());
    let start = index - numbers_before.count();
    // Before a year, a number is a day or a month, and either may come first.
    let starts_date = |place: usize| {
        let after = words[place + 1..].iter().take(2).filter(is_in_run);
        words[place].is_year() && after.filter(|word| word.word.len() == 2).count() == 2
    };
    let is_after_day = |place: usize| {
        place > start + 1 && words[place - 1].word.len() <= 2 && words[place - 2].word.len() <= 2
    };
    if (start..=index).any(|place| starts_date(place) && !is_after_day(place)) {
        return Meaning::Time;
    }
    let mut rest_of_name = words[index + 1..]
        .iter()
        .take_while(|word| !word.gap_before.contains('/'));
    if start == index && words[index].gap_before == " " && !rest_of_name.any(Token::is_number) {
        Meaning::Version
    } else {
        Meaning::Unknown
    }
}
