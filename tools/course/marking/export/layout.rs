//! What an export's cells show about it. Headings may be in any language, so none is read here.

use super::numbers;
use crate::marking::class_list::ClassList;
use crate::marking::names;
use crate::marking::table::{self, Row};
use anyhow::Result;
use std::collections::BTreeSet;

/// Moodle's gradebook writes this where there is no mark, and its worksheet where there is no date.
pub const DASH: &str = "-";
/// Canvas writes these words in every language, and its importer looks for them.
const CANVAS_POINTS: [&str; 2] = ["points", "possible"];
/// Canvas gives a name in one column, or in two.
const COLUMNS_OF_NAMES: usize = 2;
/// Seconds since 1970 have this many digits.
const DIGITS_OF_A_TIME: usize = 10;

pub struct Layout {
    pub headings: Row,
    /// Every row below the headings.
    pub rows: Vec<Row>,
    pupil_lines: BTreeSet<u64>,
    id_headings: Vec<String>,
}

impl Layout {
    pub fn of(list: &ClassList, headings: &Row) -> Result<Layout> {
        let mut rows = table::read_csv(&list.text, list.separator)?;
        rows.retain(|row| row.line > headings.line);
        let mut pupil_lines = BTreeSet::new();
        for pupil in &list.pupils {
            if !pupil.may_be_no_pupil {
                pupil_lines.insert(pupil.row.line);
            }
        }
        Ok(Layout {
            headings: headings.clone(),
            rows,
            pupil_lines,
            id_headings: list.id_headings.clone(),
        })
    }

    pub fn width(&self) -> usize {
        let widths = self.rows.iter().map(|row| row.cells.len());
        widths.fold(self.headings.cells.len(), usize::max)
    }

    pub fn is_pupil(&self, row: &Row) -> bool {
        self.pupil_lines.contains(&row.line)
    }

    /// Has the column the pupils' names or IDs?
    pub fn tells_who(&self, column: usize) -> bool {
        let heading = self.headings.cell(column);
        let has_words = self
            .cells(column)
            .any(|cell| numbers::parse(cell).is_none() && !is_without_mark(cell));
        column == 0 || (has_words && self.id_headings.iter().any(|known| known == heading))
    }

    /// The pupils' cells in one column.
    pub fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows
            .iter()
            .filter(|row| self.is_pupil(row))
            .map(move |row| row.cell(column))
    }

    /// Canvas's row of the highest marks.
    pub fn points_row(&self) -> Option<&Row> {
        let is_label = |cell: &String| names::words(cell) == CANVAS_POINTS;
        self.rows
            .iter()
            .find(|row| row.cells.iter().take(COLUMNS_OF_NAMES).any(is_label))
    }

    /// Those of Canvas. An assignment may have no points, but its heading ends in its ID.
    pub fn assignment_columns(&self) -> Vec<usize> {
        let Some(points) = self.points_row() else {
            return Vec::new();
        };
        (0..self.width())
            .filter(|&column| {
                numbers::parse(points.cell(column)).is_some()
                    || ends_in_id(self.headings.cell(column))
            })
            .collect()
    }

    /// The cell that gives the highest mark of a column.
    pub fn maximum_of(&self, column: usize) -> Option<&str> {
        let cell = match self.points_row() {
            Some(points) => points.cell(column),
            None if self.worksheet_columns().contains(&column) => self.same_cell(column + 1)?,
            None => return None,
        };
        if is_positive(cell) { Some(cell) } else { None }
    }

    /// The columns that could be the grade of a Moodle grading worksheet. Its maximum comes next,
    /// and is the same for everyone.
    pub fn worksheet_columns(&self) -> Vec<usize> {
        if !self.has_participant_numbers() {
            return Vec::new();
        }
        let last_times = (0..self.width()).rfind(|&column| self.has_times(column));
        let mut columns = Vec::new();
        for column in 1..self.width() {
            let Some(maximum) = self.same_cell(column + 1).filter(|cell| is_positive(cell)) else {
                continue;
            };
            // A school's own list may have an empty column before the pupils' year.
            let is_from_moodle = numbers::decimal_sign_in(maximum).is_some()
                || last_times.is_some_and(|times| times > column);
            let has_marks = self
                .cells(column)
                .all(|cell| cell.is_empty() || is_at_most(cell, maximum));
            if is_from_moodle && has_marks {
                columns.push(column);
            }
        }
        columns
    }

    /// A worksheet starts each row with one word and a number, as in "Participant 112".
    fn has_participant_numbers(&self) -> bool {
        let mut words = BTreeSet::new();
        for cell in self.cells(0) {
            let word = cell.trim_end_matches(|letter: char| letter.is_ascii_digit());
            if word.is_empty() || word == cell {
                return false;
            }
            words.insert(word);
        }
        words.len() == 1
    }

    fn has_times(&self, column: usize) -> bool {
        self.cells(column)
            .all(|cell| cell == DASH || has_time_of_day(cell))
    }

    /// Moodle's gradebook ends each row with the time of the download.
    pub fn is_moodle_gradebook(&self) -> bool {
        let last = self.headings.cells.len() - 1;
        let times: BTreeSet<&str> = self.cells(last).collect();
        let is_time = |cell: &&str| cell.len() == DIGITS_OF_A_TIME && numbers::is_digits(cell);
        // A long download takes several seconds, but IDs would all differ.
        let is_shared = times.len() == 1 || times.len() * 2 <= self.pupil_lines.len();
        is_shared && times.iter().all(is_time)
    }

    /// Moodle and Canvas both take a full stop too, so it does no harm where the export shows none.
    pub fn decimal_sign(&self) -> char {
        self.rows
            .iter()
            .flat_map(|row| &row.cells)
            .find_map(|cell| numbers::decimal_sign_in(cell))
            .unwrap_or('.')
    }

    fn same_cell(&self, column: usize) -> Option<&str> {
        let first = self.cells(column).next()?;
        if self.cells(column).all(|cell| cell == first) {
            Some(first)
        } else {
            None
        }
    }
}

pub fn is_without_mark(cell: &str) -> bool {
    cell.is_empty() || cell == DASH
}

/// As "Quiz (9)" does.
fn ends_in_id(heading: &str) -> bool {
    let id = heading
        .strip_suffix(')')
        .and_then(|rest| rest.rsplit_once('('));
    id.is_some_and(|(_, id)| numbers::is_digits(id))
}

fn is_positive(cell: &str) -> bool {
    numbers::parse(cell).is_some_and(|number| number > 0.0)
}

fn is_at_most(cell: &str, maximum: &str) -> bool {
    numbers::parse(cell).is_some() && numbers::parse(cell) <= numbers::parse(maximum)
}

fn has_time_of_day(cell: &str) -> bool {
    cell.as_bytes()
        .windows(3)
        .any(|bytes| bytes[0].is_ascii_digit() && bytes[1] == b':' && bytes[2].is_ascii_digit())
}
