//! Which columns of a table have the name, and what else in a row can show whose work it is.

use super::columns::{self, Column, Kind};
use super::headings;
use super::list::Signs;
use crate::marking::names;
use crate::marking::table::Row;

/// A name has at most a family name, a given name and a middle name.
const MOST_NAME_COLUMNS: usize = 3;
/// Columns of words past this many are not searched for names.
const MOST_WORD_COLUMNS: usize = 8;

/// Columns are counted from 0.
pub struct Layout<'a> {
    /// It is empty if the table has none.
    pub headings: &'a [String],
    pub columns: Vec<Column<'a>>,
    /// The whole name, or its parts in order.
    pub name: Vec<usize>,
}

impl Layout<'_> {
    /// Has each pupil an ID of their own there? Small numbers to the right of the name may be marks.
    pub fn tells_who(&self, index: usize) -> bool {
        let column = &self.columns[index];
        let is_right_of_name = self.name.first().is_some_and(|&name| index > name);
        let heading = self.headings.get(index);
        let is_called_id = heading.is_some_and(|heading| headings::is_for_ids(heading));
        let could_be_marks =
            is_right_of_name && !is_called_id && column.has_scattered_small_numbers;
        column.is_identifying() && !could_be_marks
    }

    pub fn signs_in(&self, row: &Row) -> Signs {
        let mut signs = Signs::default();
        if self.headings.len() == 1 {
            return signs;
        }
        let numbered_groups = numbered_groups(&self.columns);
        for (index, column) in self.columns.iter().enumerate() {
            let cell = row.cell(index);
            if column.cells.is_empty() || cell.is_empty() {
                continue;
            }
            if column.kind == Kind::Number && self.tells_who(index) {
                signs
                    .numbers
                    .extend(columns::number_in(cell).map(str::to_owned));
            }
            if column.is_identifying() && columns::is_login(cell) {
                signs.logins.push(cell.to_owned());
            } else if Some(index) == numbered_groups {
                signs.groups.push(cell.to_owned());
            } else if !self.name.contains(&index) && cell.contains(char::is_alphabetic) {
                signs.groups.push(cell.to_owned());
                // A pupil may be in several groups.
                signs.groups.extend(
                    cell.split(", ")
                        .filter(|group| *group != cell)
                        .map(str::to_owned),
                );
            }
        }
        signs.other_names = self.other_names_in(row);
        signs
    }

    /// A wrong choice of the name's columns must cost nobody their work, so others are tried too.
    fn other_names_in(&self, row: &Row) -> Vec<String> {
        let mut words_columns = Vec::new();
        for (index, column) in self.columns.iter().enumerate() {
            if column.kind == Kind::Words && !row.cell(index).is_empty() {
                words_columns.push(index);
            }
        }
        words_columns.truncate(MOST_WORD_COLUMNS);

        let heading = self.headings.get(self.name[0]);
        let has_known_names = heading.is_some_and(|heading| headings::is_for_names(heading));
        let mut other_names = Vec::new();
        for (place, &first) in words_columns.iter().enumerate() {
            let column = &self.columns[first];
            let is_unique = column.different_cells == column.cells.len();
            if is_unique && !has_known_names && names::words(row.cell(first)).len() > 1 {
                other_names.push(row.cell(first).to_owned());
            }
            for &second in &words_columns[place + 1..] {
                // Of three parts, the first is always used.
                if [first, second].contains(&self.name[0])
                    || (self.name.len() == 2 && [first, second].contains(&self.name[1]))
                {
                    other_names.push(joined(row, &[first, second]));
                }
            }
        }
        for three in words_columns.windows(MOST_NAME_COLUMNS) {
            if three.iter().any(|column| self.name.contains(column)) {
                other_names.push(joined(row, three));
                other_names.push(joined(row, &[three[0], three[2], three[1]]));
            }
        }
        other_names
    }
}

/// Groups may be called 1 and 2. Any later column of such numbers is likelier to have marks.
fn numbered_groups(columns: &[Column]) -> Option<usize> {
    let has_groups = |column: &Column| {
        column.kind == Kind::Other
            && (2..column.cells.len()).contains(&column.different_cells)
            && column.has_only_numbers
    };
    columns.iter().position(has_groups)
}

pub fn joined(row: &Row, columns: &[usize]) -> String {
    let parts: Vec<&str> = columns.iter().map(|&column| row.cell(column)).collect();
    parts.join(" ")
}
