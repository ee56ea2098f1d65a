//! What a class list says, whatever its form.

use crate::marking::table::Row;

#[derive(Default)]
pub struct ClassList {
    /// The whole file, so that it can go back to the gradebook as it came.
    pub text: String,
    pub separator: u8,
    /// A list of typed names has none.
    pub headings: Option<Row>,
    /// The columns that are carried into the marks.
    pub id_headings: Vec<String>,
    pub pupils: Vec<Listed>,
    /// A sentence about each line that was left out.
    pub notices: Vec<String>,
}

/// One pupil of the list.
#[derive(Clone, Default)]
pub struct Listed {
    pub name: String,
    pub row: Row,
    /// Their cells under the list's `id_headings`.
    pub ids: Vec<String>,
    /// The number in the names of Moodle's or Canvas's files, if the list is that platform's own.
    pub account: Option<String>,
    pub comment: String,
    /// Their whole row, for the rubric's points.
    pub(super) cells: Vec<HeadedCell>,
}

#[derive(Clone)]
pub(super) struct HeadedCell {
    pub heading: String,
    pub text: String,
}

impl Listed {
    /// It is empty if the list has no such column.
    pub fn cell(&self, heading: &str) -> &str {
        self.cells
            .iter()
            .find(|cell| cell.heading.eq_ignore_ascii_case(heading))
            .map_or("", |cell| &cell.text)
    }
}
