//! Chooses the column for the marks. Where that is not sure, they get a new one.

use super::layout::{self, Layout};
use super::numbers;
use anyhow::{Result, bail, ensure};

/// A new item in Moodle's gradebook has this maximum, and takes no higher mark.
const MOODLE_MAXIMUM: f64 = 100.0;
/// Moodle and Canvas keep 255 letters of a name.
const LONGEST_TITLE: usize = 100;

#[derive(Clone)]
pub struct Column {
    /// Counted from 0.
    pub index: usize,
    pub heading: String,
    /// The mark for work that is all right.
    pub out_of: f64,
    pub is_new: bool,
}

/// The one that the teacher names, by its heading or by a part of it.
pub fn named(
    layout: &Layout,
    wanted: &str,
    out_of: Option<f64>,
    replaces_words: bool,
) -> Result<Column> {
    let wanted_letters = wanted.trim().to_lowercase();
    let mut found = headings_where(layout, |heading| heading.to_lowercase() == wanted_letters);
    if found.is_empty() {
        found = headings_where(layout, |heading| {
            heading.to_lowercase().contains(&wanted_letters)
        });
    }
    let index = match found[..] {
        [index] => index,
        [] => bail!(
            "no heading has {wanted:?} in it. Give --column one of these: {}.",
            quoted(layout, 0..layout.headings.cells.len())
        ),
        _ => bail!(
            "more than one heading fits {wanted:?}. Give --column one of these: {}.",
            quoted(layout, found)
        ),
    };
    let heading = layout.headings.cell(index);
    let above = layout.points_row().map_or("", |row| row.cell(index));
    let can_be_mark = |cell: &str| layout::is_without_mark(cell) || numbers::parse(cell).is_some();
    ensure!(
        can_be_mark(above) && !layout.tells_who(index),
        "the column {heading:?} does not take marks. Give --column another one."
    );
    ensure!(
        replaces_words || layout.cells(index).any(can_be_mark),
        "the column {heading:?} has only words. If the marks are to replace them, add --replace-marks."
    );
    existing(layout, index, out_of)
}

/// The one that the export's layout points to, if there is no doubt about it.
pub fn obvious(layout: &Layout, out_of: Option<f64>) -> Result<Option<Column>> {
    // Downloaded work belongs to an assignment. A gradebook with only one has no other to mistake it for.
    if let [index] = layout.assignment_columns()[..]
        && layout.maximum_of(index).is_some()
        && layout
            .cells(index)
            .all(|cell| numbers::parse(cell).is_none())
    {
        return Ok(Some(existing(layout, index, out_of)?));
    }
    if layout.points_row().is_none()
        && let [index] = layout.worksheet_columns()[..]
    {
        return Ok(Some(existing(layout, index, out_of)?));
    }
    Ok(None)
}

/// A new column, or the one that an earlier run added for the same work. `total` is the work's own.
pub fn of_our_own(layout: &Layout, title: &str, total: f64, out_of: Option<f64>) -> Column {
    let out_of = match out_of {
        Some(out_of) => out_of,
        None if layout.is_moodle_gradebook() => MOODLE_MAXIMUM,
        None => total,
    };
    let title: String = title.chars().take(LONGEST_TITLE).collect();
    // Canvas takes a bare number in brackets for the ID of an assignment.
    let heading = format!("{title} (out of {})", numbers::write(out_of, '.'));
    // After an import, the gradebook adds an ending of its own to the heading.
    match headings_where(layout, |other| other.starts_with(&heading))[..] {
        [index] => Column {
            index,
            heading: layout.headings.cell(index).to_owned(),
            out_of: maximum_of(layout, index).unwrap_or(out_of),
            is_new: false,
        },
        _ => Column {
            index: layout.width(),
            heading,
            out_of,
            is_new: true,
        },
    }
}

fn existing(layout: &Layout, index: usize, out_of: Option<f64>) -> Result<Column> {
    let heading = layout.headings.cell(index);
    let out_of = match (out_of, maximum_of(layout, index)) {
        // Moodle passes over a mark that is too high, and does not say so.
        (Some(out_of), Some(maximum)) if out_of > maximum => bail!(
            "the highest mark in the column {heading:?} is {maximum}, so --out-of cannot be \
             {out_of}."
        ),
        (Some(out_of), _) | (None, Some(out_of)) => out_of,
        (None, None) => bail!(
            "the export does not say what the highest mark in the column {heading:?} is. Give it \
             with --out-of, as in --out-of 100."
        ),
    };
    Ok(Column {
        index,
        heading: heading.to_owned(),
        out_of,
        is_new: false,
    })
}

fn maximum_of(layout: &Layout, index: usize) -> Option<f64> {
    numbers::parse(layout.maximum_of(index)?)
}

fn headings_where(layout: &Layout, test: impl Fn(&str) -> bool) -> Vec<usize> {
    (0..layout.headings.cells.len())
        .filter(|&index| test(layout.headings.cell(index)))
        .collect()
}

pub fn quoted(layout: &Layout, columns: impl IntoIterator<Item = usize>) -> String {
    let headings: Vec<String> = columns
        .into_iter()
        .map(|index| format!("{:?}", layout.headings.cell(index)))
        .collect();
    headings.join(", ")
}
