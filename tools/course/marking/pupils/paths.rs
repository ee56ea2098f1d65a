//! Compares the paths of two pieces of work, at the first word or number in which they differ.

use crate::marking::intake::Submission;
use crate::marking::names;
use crate::marking::tokens::{self, Token};
use std::cmp::Ordering;

/// A smaller number may count weeks or versions.
const DIGITS_OF_AN_ID: usize = 3;

/// What a number in a path is.
#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    /// A part of a date that has the year first.
    Time,
    /// It follows a word and a space, as in `Version 2`.
    Version,
    Unknown,
}

/// How two paths compare, if they first differ by a number.
pub fn first_other_number(first: &Submission, second: &Submission) -> Option<(Ordering, Meaning)> {
    let words = tokens::of(&first.origin.source);
    let other_words = tokens::of(&second.origin.source);
    let index = first_difference(&words, &other_words)?;
    let number: u64 = words[index].word.parse().ok()?;
    let other_number: u64 = other_words[index].word.parse().ok()?;
    Some((number.cmp(&other_number), meaning_of(&words, index)))
}

fn first_difference(words: &[Token], other_words: &[Token]) -> Option<usize> {
    let mut pairs = words.iter().zip(other_words);
    pairs.position(|(word, other)| word.word != other.word)
}

/// What follows this word in the name of the same file or folder.
fn rest_of_name(words: &[Token], index: usize) -> impl Iterator<Item = &Token> {
    let after = words[index + 1..].iter();
    after.take_while(|word| !word.gap_before.contains('/'))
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
    let has_number_after = rest_of_name(words, index).any(Token::is_number);
    if start == index && words[index].gap_before == " " && !has_number_after {
        Meaning::Version
    } else {
        Meaning::Unknown
    }
}

/// Do they differ in an ID that stands before the pupil's name or a date, as `4410 - Anna Berg` and
/// `4411 - Anna Berg` do?
pub fn have_other_ids(first: &Submission, second: &Submission, name: &str) -> bool {
    let words = tokens::of(&first.origin.source);
    let other_words = tokens::of(&second.origin.source);
    let Some(index) = first_difference(&words, &other_words) else {
        return false;
    };
    let name = names::unaccented_words(name);
    let stands_first = |words: &[Token]| {
        let mut rest = rest_of_name(words, index);
        !name.contains(&words[index].word)
            && rest.any(|word| name.contains(&word.word) || word.is_year())
    };
    let is_an_id = |words: &[Token]| {
        let follows_a_number =
            index > 0 && words[index - 1].is_number() && !words[index].gap_before.contains('/');
        words[index].is_number() && words[index].word.len() >= DIGITS_OF_AN_ID && !follows_a_number
    };
    let are_from_two_work_folders = first.label.folder.is_some()
        && second.label.folder.is_some()
        && !first.is_from_work_folder_of(second);
    let counts_time = words[index].is_number() && meaning_of(&words, index) != Meaning::Unknown;
    stands_first(&words)
        && stands_first(&other_words)
        && !counts_time
        && (are_from_two_work_folders || (is_an_id(&words) && is_an_id(&other_words)))
}
