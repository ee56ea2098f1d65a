//! Tells which of two pieces of one pupil's work is the newer.

use super::paths::{Meaning, first_other_number};
use crate::marking::intake::Submission;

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
    // A loose file that was downloaded with a ZIP always seems newer than what is in that ZIP.
    let came_together = first.is_loose != second.is_loose
        && minute_of(&first.file_date) == minute_of(&second.file_date);
    let by_files = if came_together {
        Ordering::Equal
    } else {
        minute_of(&first.date).cmp(minute_of(&second.date))
    };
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

fn minute_of(date: &str) -> &str {
    date.get(..DATE_TO_THE_MINUTE).unwrap_or(date)
}
