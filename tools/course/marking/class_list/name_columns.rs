//! Chooses the columns that make a pupil's name, as the marks show it.

use super::columns::{Column, Kind};
use super::headings::{self, FAMILY_NAME, GIVEN_NAME, WHOLE_NAME};
use crate::marking::names;

/// In the order in which they are joined. It is empty if no column could be a name.
pub fn choose(headings: &[String], columns: &[Column]) -> Vec<usize> {
    let given = headings::find(headings, GIVEN_NAME);
    let family = headings::find(headings, FAMILY_NAME);
    let whole = headings::find(headings, WHOLE_NAME);
    match (given, family, whole) {
        // In German, "Name" beside "Vorname" is the family name.
        (Some(given), None, Some(family)) | (Some(given), Some(family), None) => {
            vec![given, family]
        }
        (_, _, Some(whole)) if has_whole_names(&columns[whole]) => vec![whole],
        _ => match whole.or(given).or(family).or(likeliest(columns)) {
            Some(column) => with_third_part(with_other_half(column, columns), columns),
            // A list for blind marking has only numbers.
            None => columns
                .iter()
                .position(Column::is_identifying)
                .into_iter()
                .collect(),
        },
    }
}

fn likeliest(columns: &[Column]) -> Option<usize> {
    // "No submission" is not written as a name is.
    let is_sentence = |cell: &str| {
        let last_word = cell.rsplit(' ').next().unwrap_or_default();
        cell.starts_with(char::is_uppercase) && last_word.starts_with(char::is_lowercase)
    };
    let is_words = |column: &Column| column.kind == Kind::Words && !column.is_mostly(is_sentence);
    let varied = columns
        .iter()
        .position(|column| is_words(column) && is_varied(column));
    // A name is whole, or has its other half beside it. "Submitted" is neither.
    let is_in_a_name = |&index: &usize| {
        let is_half = columns.get(index + 1).is_some_and(is_words);
        is_words(&columns[index]) && (has_whole_names(&columns[index]) || is_half)
    };
    let has_ids = columns.iter().any(Column::is_identifying);
    let any_words = columns.iter().position(is_words).filter(|_| !has_ids);
    varied
        .or((0..columns.len()).find(is_in_a_name))
        .or(any_words)
}

/// The other half of a name is in the next column, or else in the one before.
fn with_other_half(index: usize, columns: &[Column]) -> Vec<usize> {
    let column = &columns[index];
    let is_whole = has_whole_names(column);
    let is_half = |other: &Column| {
        // "Nguyễn Văn" looks whole, but has "An" beside it.
        let completes = is_varied(other) && other.is_mostly(|cell| !cell.contains(' '));
        other.kind == Kind::Words && (!is_whole || (completes && !column.is_mostly(has_comma)))
    };
    let is_alike_in_all = |other: &Column| other.different_cells == 1;
    let next = columns.get(index + 1).filter(|other| is_half(other));
    let before = index.checked_sub(1).map(|before| &columns[before]);
    let before = before.filter(|other| is_half(other));
    match (before, next) {
        (Some(before), Some(next)) if !is_varied(next) && !is_alike_in_all(before) => {
            vec![index - 1, index]
        }
        (_, Some(_)) => vec![index, index + 1],
        (Some(_), None) => vec![index - 1, index],
        (None, None) => vec![index],
    }
}

/// A second family name, or a father's name.
fn with_third_part(mut parts: Vec<usize>, columns: &[Column]) -> Vec<usize> {
    let is_part = |index: &usize| {
        columns.get(*index).is_some_and(|column| {
            column.kind == Kind::Words
                && is_varied(column)
                && !column.is_mostly(|cell| cell.contains(' '))
        })
    };
    if let [first, last] = parts[..]
        && !has_whole_names(&columns[first])
    {
        parts.extend(
            first
                .checked_sub(1)
                .filter(is_part)
                .or(Some(last + 1).filter(is_part)),
        );
        parts.sort();
    }
    parts
}

fn has_comma(cell: &str) -> bool {
    cell.contains(',')
}

/// One Chinese or Korean letter is only a family name.
fn has_whole_names(column: &Column) -> bool {
    column.is_mostly(|cell| names::is_whole(cell) && cell.chars().count() > 1)
}

/// A class has many names, and few groups.
fn is_varied(column: &Column) -> bool {
    column.different_cells * 3 > column.cells.len() * 2
}
