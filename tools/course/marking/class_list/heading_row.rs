//! Finds the row of headings, which a title may stand above.

use super::columns::is_code;
use super::headings::{self, WHOLE_NAME};
use crate::marking::names::has_digit;
use crate::marking::table::Row;

const ROWS_TO_SEARCH: usize = 12;

/// The numbers are places among the rows.
pub enum Form {
    Headed(usize),
    /// That row is the first of a table, and looks just like those below it.
    PerhapsHeaded(usize),
    /// A table with no headings, which starts at that row.
    Bare(usize),
    /// A name on each line.
    Typed,
}

/// `has_typed_commas`: a space follows each separator, as in "Lovelace, Ada".
pub fn form_of(rows: &[Row], has_typed_commas: bool) -> Form {
    let top = &rows[..rows.len().min(ROWS_TO_SEARCH)];
    let is_table = rows.len() > 1 && is_mostly(rows, |row| filled_cells(row) > 1);
    let coded = coded_columns(rows);
    let is_one_column = !is_table || (has_typed_commas && coded.is_empty());

    let is_wide = |row: &Row| filled_cells(row) > 1;
    // A title may be "Pupils", so a wider row goes first.
    let mut wide_rows = (0..top.len()).filter(|&index| is_wide(&top[index]));
    if let Some(index) = wide_rows.find(|&index| has_known_heading(rows, index)) {
        let row = &rows[index];
        let is_sure = known_cells(rows, index) > 1
            || !coded.is_empty()
            || headings::find(&row.cells, WHOLE_NAME).is_some();
        return if is_sure {
            Form::Headed(index)
        } else {
            Form::PerhapsHeaded(index)
        };
    }
    if is_one_column {
        let Some(mut index) = (0..top.len()).find(|&index| has_known_heading(rows, index)) else {
            return Form::Typed;
        };
        if index + 1 < rows.len() && has_known_heading(rows, index + 1) {
            index += 1;
        }
        return Form::Headed(index);
    }
    if let Some(index) = top.iter().position(|row| heads_codes(row, &coded)) {
        return Form::Headed(index);
    }
    let widest = top.iter().map(filled_cells).max().unwrap_or(0);
    if coded.is_empty() {
        let index = top.iter().position(|row| filled_cells(row) == widest);
        Form::PerhapsHeaded(index.unwrap_or(0))
    } else {
        Form::Bare(top.iter().position(is_wide).unwrap_or(0))
    }
}

/// A pupil may be called Ho, or have the role "Student", so such a word alone is not enough.
fn has_known_heading(rows: &[Row], index: usize) -> bool {
    let row = &rows[index];
    let is_title = |above: &Row| {
        filled_cells(above) < filled_cells(row).max(2)
            || above
                .cells
                .iter()
                .any(|cell| cell.contains(':') || has_digit(cell))
    };
    // Marks may be headed with the number of a week.
    let has_a_pupils_cell = row
        .cells
        .iter()
        .any(|cell| is_value(cell) && cell.len() > 2);
    let is_first_of_table = rows[..index].iter().all(is_title) && !has_a_pupils_cell;
    row.cells.iter().any(|cell| headings::is_for_names(cell))
        && (known_cells(rows, index) > 1 || is_first_of_table)
}

/// A word that other rows have in the same column is no heading.
fn known_cells(rows: &[Row], index: usize) -> usize {
    let row = &rows[index];
    let mut count = 0;
    for (column, cell) in row.cells.iter().enumerate() {
        let has_it_too = |other: &Row| other.cells != row.cells && other.cell(column) == cell;
        if (headings::is_for_names(cell) || headings::is_for_ids(cell))
            && !rows.iter().any(has_it_too)
        {
            count += 1;
        }
    }
    count
}

fn is_value(cell: &str) -> bool {
    cell.contains('@') || cell.parse::<u64>().is_ok()
}

/// The columns in which about half of the rows, or more, have a number or an address.
fn coded_columns(rows: &[Row]) -> Vec<usize> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let wide_rows: Vec<&Row> = rows.iter().filter(|row| filled_cells(row) > 1).collect();
    let mut columns = Vec::new();
    for column in 0..width {
        let coded = wide_rows.iter().filter(|row| is_code(row.cell(column)));
        let count = coded.count();
        if count > 0 && count * 2 + 1 >= wide_rows.len() {
            columns.push(column);
        }
    }
    columns
}

/// A heading may have a number in it, as "Quiz (9)" has, but it is no number and no address.
fn heads_codes(row: &Row, coded: &[usize]) -> bool {
    let has_word_over = |&column: &usize| {
        let cell = row.cell(column);
        cell.contains(char::is_alphabetic) && !is_code(cell)
    };
    let filled_over_codes = coded.iter().filter(|&&column| !row.cell(column).is_empty());
    filled_cells(row) > 1
        && filled_over_codes.count() + 1 >= coded.len()
        && coded.iter().any(has_word_over)
        && !row.cells.iter().any(|cell| is_value(cell))
}

pub fn filled_cells(row: &Row) -> usize {
    row.cells.iter().filter(|cell| !cell.is_empty()).count()
}

fn is_mostly(rows: &[Row], is_so: impl Fn(&Row) -> bool) -> bool {
    let mut count = rows.iter().filter(|row| is_so(row)).count();
    // The lines of a title do not count against it.
    let title_lines = rows.iter().take_while(|row| !is_so(row)).count();
    if count > 1 {
        count += title_lines.min(ROWS_TO_SEARCH / 4);
    }
    count * 2 > rows.len()
}
