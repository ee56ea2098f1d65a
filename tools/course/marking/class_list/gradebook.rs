//! A class list that has headings.

use super::headings::{self, COMMENT, FAMILY_NAME, GIVEN_NAME, NOT_PUPILS, WHOLE_NAME, is_among};
use super::list::{ClassList, HeadedCell, Listed};
use crate::marking::table::Row;
use crate::model::hand_in::tidy_name;

/// Which column holds what, counted from 0.
struct Columns<'a> {
    headings: &'a [String],
    /// The whole name, or its parts in order.
    name: Vec<usize>,
    /// Those that a gradebook needs in order to import the marks.
    carried: Vec<usize>,
    account: Option<usize>,
    comment: Option<usize>,
}

/// `rows` are those below the headings.
pub fn read(headings: &[String], rows: &[Row]) -> ClassList {
    let columns = Columns::of(headings);
    let mut list = ClassList::default();
    for &column in &columns.carried {
        list.id_headings.push(headings[column].clone());
    }
    for row in rows {
        // A list that was printed in pages has its headings again on each.
        if row.cells == headings {
            continue;
        }
        let name = columns.name_in(row);
        if name.trim().is_empty() {
            if !row.cells.iter().any(|cell| is_among(NOT_PUPILS, cell)) {
                list.notices.push(format!(
                    "Line {} of the class list has no name, so it was left out.",
                    row.line
                ));
            }
        } else if !is_among(NOT_PUPILS, &name) {
            list.pupils.push(columns.pupil_in(row));
        }
    }
    list
}

impl Columns<'_> {
    fn of(headings: &[String]) -> Columns<'_> {
        let name = name_columns(headings);
        let mut carried = Vec::new();
        for (column, heading) in headings.iter().enumerate() {
            // The marks have a column `name` of their own.
            let is_other_name = name.contains(&column) && !is_among(&["name"], heading);
            if is_other_name || headings::is_for_ids(heading) {
                carried.push(column);
            }
        }
        Columns {
            headings,
            name,
            carried,
            account: account_column(headings),
            comment: find_column(headings, COMMENT),
        }
    }

    fn name_in(&self, row: &Row) -> String {
        // In a list of one column, the comma of "Lovelace, Ada" is no separator.
        if self.headings.len() == 1 {
            return row.cells.join(", ");
        }
        let parts: Vec<&str> = self.name.iter().map(|&column| row.cell(column)).collect();
        parts.join(" ")
    }

    fn pupil_in(&self, row: &Row) -> Listed {
        let mut pupil = Listed {
            name: tidy_name(&self.name_in(row)),
            row: row.clone(),
            ..Listed::default()
        };
        for &column in &self.carried {
            pupil.ids.push(row.cell(column).to_owned());
        }
        if let Some(column) = self.account {
            // Moodle writes "Participant 112".
            let digits = row.cell(column).chars().filter(char::is_ascii_digit);
            pupil.account = Some(digits.collect());
        }
        if let Some(column) = self.comment {
            pupil.comment = row.cell(column).to_owned();
        }
        for (heading, text) in self.headings.iter().zip(&row.cells) {
            pupil.cells.push(HeadedCell {
                heading: heading.clone(),
                text: text.clone(),
            });
        }
        pupil
    }
}

fn name_columns(headings: &[String]) -> Vec<usize> {
    let given = find_column(headings, GIVEN_NAME);
    let family = find_column(headings, FAMILY_NAME);
    let whole = find_column(headings, WHOLE_NAME);
    match (given, family, whole) {
        // In German, "Name" beside "Vorname" is the family name.
        (Some(given), None, Some(family)) => vec![given, family],
        (_, _, Some(whole)) => vec![whole],
        (_, _, None) => [given, family].into_iter().flatten().collect(),
    }
}

/// Moodle's `Identifier`, or Canvas's `ID`. Any other list's `ID` is a number of the school's own.
fn account_column(headings: &[String]) -> Option<usize> {
    if let Some(column) = find_column(headings, &["identifier"]) {
        return Some(column);
    }
    let is_from_canvas = find_column(headings, &["sis login id", "sis user id"]).is_some();
    if is_from_canvas {
        find_column(headings, &["id"])
    } else {
        None
    }
}

fn find_column(headings: &[String], known: &[&str]) -> Option<usize> {
    headings.iter().position(|heading| is_among(known, heading))
}
