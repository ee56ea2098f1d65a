//! Reads the table, as `grade` wrote it or as a spreadsheet saved it again.

use crate::base::files;
use crate::marking::marks::FilledIn;
use crate::marking::sheet::{COMMENT, IDENTICAL, NAME, PASSED, TOTAL};
use crate::marking::table::{self, Row};
use anyhow::{Context, Result, bail, ensure};
use arcade::internal::decode;
use std::path::Path;

const MOST_BYTES: u64 = 20_000_000;
/// A title may stand above the headings.
const ROWS_TO_SEARCH: usize = 12;
const SEPARATORS: [u8; 3] = *b",;\t";

pub struct FilledTable {
    /// The whole file.
    pub text: String,
    headings: Row,
    pub(super) rows: Vec<Row>,
}

impl FilledTable {
    pub fn read(path: &Path) -> Result<FilledTable> {
        let size = path.metadata().map_or(0, |metadata| metadata.len());
        ensure!(
            size <= MOST_BYTES,
            "{} is too big for a table of comments, which may have 20 MB.",
            path.display()
        );
        FilledTable::parse(decode(&files::read(path)?))
            .with_context(|| format!("the comments in {} cannot be read.", path.display()))
    }

    pub fn parse(text: String) -> Result<FilledTable> {
        ensure!(
            !text.contains([char::REPLACEMENT_CHARACTER, '\0']),
            "it is a workbook, or its letters are not UTF-8. In your spreadsheet, save it as \
             \"CSV UTF-8\", and name that file."
        );
        // The headings decide the separator, since comments may be full of the other ones.
        for separator in SEPARATORS {
            let mut rows = table::read_csv(&text, separator)?;
            let is_heading_row = |row: &Row| row.cells.len() > 1 && column_in(row, NAME).is_some();
            if let Some(index) = rows.iter().take(ROWS_TO_SEARCH).position(is_heading_row) {
                return Ok(FilledTable {
                    headings: rows[index].clone(),
                    rows: rows.split_off(index + 1),
                    text,
                });
            }
        }
        bail!(
            "it has no column \"{NAME}\". Fill in a table that `grade` made, and keep its headings."
        )
    }

    pub fn has_column(&self, heading: &str) -> bool {
        column_in(&self.headings, heading).is_some()
    }

    pub fn has_comment_column(&self) -> bool {
        self.comment_column().is_some()
    }

    /// Has any row a comment, or points for one of these rows of the rubric?
    pub fn is_filled_in(&self, rubric: &[String]) -> bool {
        self.rows
            .iter()
            .any(|row| self.filled_in(row, rubric).is_some())
    }

    /// It is empty if the table has no such column.
    pub(super) fn cell(&self, row: &Row, heading: &str) -> String {
        text_at(row, column_in(&self.headings, heading))
    }

    pub(super) fn filled_in(&self, row: &Row, rubric: &[String]) -> Option<FilledIn> {
        let mut filled = FilledIn {
            comment: text_at(row, self.comment_column()),
            ..FilledIn::default()
        };
        for heading in rubric {
            let points = self.cell(row, heading);
            if !points.is_empty() {
                filled.points.insert(heading.clone(), points);
            }
        }
        // A table that was printed in pages has its headings again on each.
        if row.cells == self.headings.cells
            || (filled.comment.is_empty() && filled.points.is_empty())
        {
            None
        } else {
            Some(filled)
        }
    }

    /// Ours comes after any column of the class list that has the same heading.
    fn comment_column(&self) -> Option<usize> {
        self.headings.cells.iter().rposition(|heading| {
            let singular = heading.trim_end_matches(['s', 'S']);
            singular.eq_ignore_ascii_case(COMMENT)
        })
    }
}

/// Are these the headings of a table that `grade` wrote, and not of a gradebook's export?
pub fn is_table_of_marks(headings: &Row) -> bool {
    [NAME, PASSED, TOTAL, IDENTICAL]
        .iter()
        .all(|heading| column_in(headings, heading).is_some())
}

/// A class list's `Name` may stand beside our `name`, so the same capitals come first.
fn column_in(headings: &Row, heading: &str) -> Option<usize> {
    let cells = &headings.cells;
    cells.iter().position(|cell| cell == heading).or_else(|| {
        cells
            .iter()
            .position(|cell| cell.eq_ignore_ascii_case(heading))
    })
}

fn text_at(row: &Row, column: Option<usize>) -> String {
    match column {
        Some(column) => table::without_guards(row.cell(column)),
        None => String::new(),
    }
}
