//! What a class list says, whatever its form.

use crate::marking::table::Row;

/// These words stand in the note of a row that is nobody's on the list. When that table of marks comes
/// back as a class list, they show that the row is no pupil of it.
pub const WORDS_OF_A_DOUBT: &str = "To say whose it is";

#[derive(Clone, Default)]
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
    /// Nothing in `Ism;Familiya` shows that it is no pupil. For such a list, this is the other way to
    /// read it, with the first line as the first pupil.
    pub without_headings: Option<Box<ClassList>>,
}

/// One pupil of the list.
#[derive(Clone, Default)]
pub struct Listed {
    pub name: String,
    pub row: Row,
    /// Their cells under the list's `id_headings`.
    pub ids: Vec<String>,
    pub signs: Signs,
    pub comment: String,
    /// It may be a heading or a total, so it gets a row only if some work is its own.
    pub may_be_no_pupil: bool,
    /// Their whole row, for the rubric's points.
    pub(super) cells: Vec<HeadedCell>,
}

/// What can show that a piece of work is a pupil's, beside their name.
#[derive(Clone, Default)]
pub struct Signs {
    /// With no zeros in front, since a spreadsheet drops those.
    pub numbers: Vec<String>,
    /// Usernames, addresses, and IDs that have letters.
    pub logins: Vec<String>,
    /// Other cells, alone or joined, that could be their whole name.
    pub other_names: Vec<String>,
    /// Cells that could name a group of theirs.
    pub groups: Vec<String>,
    /// The list is an earlier table of marks, and this is what their row was about.
    pub marked: Option<MarkedWork>,
}

/// Cells of an earlier table of marks.
#[derive(Clone)]
pub struct MarkedWork {
    pub source: String,
    pub made: String,
}

#[derive(Clone)]
pub(super) struct HeadedCell {
    pub heading: String,
    pub text: String,
}

impl Listed {
    /// Gives the notice that tells the teacher so.
    pub(super) fn doubt_being_a_pupil(&mut self) -> String {
        self.may_be_no_pupil = true;
        format!(
            "Line {} of the class list, {:?}, may be a heading. It gets a row only if it has work.",
            self.row.line, self.name
        )
    }

    /// It tells them from a pupil of the same name.
    pub fn own_id(&self) -> Option<&str> {
        let id = self.signs.numbers.first().or(self.signs.logins.first());
        id.map(String::as_str)
    }

    /// It is empty if the list has no such column.
    pub fn cell(&self, heading: &str) -> &str {
        self.cells
            .iter()
            .find(|cell| cell.heading.eq_ignore_ascii_case(heading))
            .map_or("", |cell| &cell.text)
    }
}
