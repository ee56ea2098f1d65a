//! Tells what a column holds by its cells, so that its heading may be in any language.

use crate::marking::names::{self, has_digit};
use crate::marking::table::Row;
use std::collections::BTreeSet;

/// A number with fewer digits may as well be a mark, a day or a version.
const DIGITS_OF_A_LONG_NUMBER: usize = 3;
/// With fewer, as in `S12`, the letters are a part of the ID.
const LETTERS_OF_A_WORD: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Each pupil has a number of their own, perhaps with a word, as in `Participant 112`.
    Number,
    /// Each pupil has a username, an address or an ID with letters.
    Login,
    /// Words with no digits, in most rows.
    Words,
    Other,
}

pub struct Column<'a> {
    pub kind: Kind,
    /// Those that are not empty.
    pub cells: Vec<&'a str>,
    pub different_cells: usize,
    pub has_only_numbers: bool,
    pub has_scattered_small_numbers: bool,
}

impl Column<'_> {
    pub fn is_identifying(&self) -> bool {
        matches!(self.kind, Kind::Number | Kind::Login)
    }

    pub fn is_mostly(&self, is_so: impl Fn(&str) -> bool) -> bool {
        self.cells.iter().filter(|cell| is_so(cell)).count() * 2 > self.cells.len()
    }
}

/// The row as it is compared. A spreadsheet may have written 101 as `101.0`.
pub fn in_plain_form(row: &Row) -> Row {
    let mut plain = row.clone();
    for cell in &mut plain.cells {
        *cell = names::in_plain_signs(cell);
        if let Some((whole, decimals)) = cell.split_once(['.', ','])
            && whole.parse::<u64>().is_ok()
            && matches!(decimals, "0" | "00")
        {
            cell.truncate(whole.len());
        }
    }
    plain
}

/// Has a spreadsheet cut a long number short, as in `1.23E+11`?
pub fn is_cut_short(cell: &str) -> bool {
    cell.to_lowercase().contains("e+") && cell.replace(',', ".").parse::<f64>().is_ok()
}

/// `rows` are the pupils'. Only the columns in `wanted` are looked at.
pub fn of<'a>(rows: &[&'a Row], wanted: &[bool]) -> Vec<Column<'a>> {
    // A pupil who is in the list twice must not spoil a column of IDs.
    let mut seen = BTreeSet::new();
    let mut rows = rows.to_vec();
    rows.retain(|row| seen.insert(&row.cells));

    let mut columns = Vec::new();
    for (index, &is_wanted) in wanted.iter().enumerate() {
        let mut cells: Vec<&str> = rows.iter().map(|row| row.cell(index)).collect();
        cells.retain(|cell| is_wanted && !names::words(cell).is_empty());
        let mut column = Column {
            kind: Kind::Other,
            has_only_numbers: cells.iter().all(|cell| cell.parse::<u32>().is_ok()),
            has_scattered_small_numbers: are_scattered_small_numbers(&cells),
            different_cells: cells.iter().collect::<BTreeSet<_>>().len(),
            cells,
        };
        column.kind = kind_of(&column, rows.len());
        columns.push(column);
    }
    find_usernames(&mut columns);
    columns
}

/// Marks are. The numbers that count a class go up from row to row, and start at 1.
fn are_scattered_small_numbers(cells: &[&str]) -> bool {
    let numbers: Vec<u32> = cells.iter().filter_map(|cell| cell.parse().ok()).collect();
    let counts_the_class = numbers.first() == Some(&1) && numbers.is_sorted();
    numbers.len() * 2 > cells.len()
        && numbers.iter().all(|&number| number <= 100)
        && !counts_the_class
}

fn kind_of(column: &Column, row_count: usize) -> Kind {
    let cells = &column.cells;
    if cells.is_empty() {
        return Kind::Other;
    }
    // In a long list, a few pupils may have one ID by mistake. Their work is then in doubt.
    let is_unique = column.different_cells * 10 > cells.len() * 9;
    let is_well_filled = cells.len() * 2 > row_count;
    if is_unique && is_numbered(column) {
        let is_long = |cell: &str| number_in(cell).is_some_and(|number| !is_short(number));
        if is_well_filled || column.is_mostly(is_long) {
            return Kind::Number;
        }
    } else if is_unique && has_logins_with_codes(column) {
        return Kind::Login;
    } else if is_well_filled && column.is_mostly(|cell| !is_code(cell)) {
        return Kind::Words;
    }
    Kind::Other
}

/// One name with a digit in it does not make a column of logins.
fn has_logins_with_codes(column: &Column) -> bool {
    column.is_mostly(|cell| is_plain(cell) || (is_login(cell) && is_code(cell)))
        && column.cells.iter().any(|cell| is_code(cell))
}

fn is_plain(cell: &str) -> bool {
    is_login(cell) && cell.is_ascii() && cell == cell.to_lowercase()
}

/// Beside names that are written as names, a column of single words in small letters has usernames.
fn find_usernames(columns: &mut [Column]) {
    let has_written_names = columns
        .iter()
        .any(|column| column.kind == Kind::Words && !column.is_mostly(is_plain));
    for column in columns {
        if has_written_names
            && column.kind == Kind::Words
            && column.is_mostly(is_plain)
            && column.different_cells == column.cells.len()
        {
            column.kind = Kind::Login;
        }
    }
}

/// Do most cells have one number, and the same word or none beside it?
fn is_numbered(column: &Column) -> bool {
    let word_in = |cell: &str| cell.replace(|letter: char| !letter.is_alphabetic(), "");
    let word = word_in(column.cells[column.cells.len() / 2]);
    let is_word = word.is_empty() || word.len() >= LETTERS_OF_A_WORD;
    is_word
        && column.is_mostly(|cell| {
            !cell.contains('@') && number_in(cell).is_some() && word_in(cell) == word
        })
}

/// The cell's only number, with no zeros in front.
pub fn number_in(cell: &str) -> Option<&str> {
    let mut numbers = cell.split(|letter: char| !letter.is_ascii_digit());
    let number = numbers.find(|part| !part.is_empty())?;
    if numbers.any(|part| !part.is_empty()) {
        return None;
    }
    Some(number.trim_start_matches('0'))
}

pub fn is_short(number: &str) -> bool {
    number.len() < DIGITS_OF_A_LONG_NUMBER
}

/// No name has a digit or an `@`.
pub fn is_code(cell: &str) -> bool {
    has_digit(cell) || cell.contains('@')
}

/// Dates, times and decimals are not.
pub fn is_login(cell: &str) -> bool {
    let has_letter = cell.contains(char::is_alphabetic);
    let is_number_with_dash = cell.matches('-').count() == 1 && !cell.contains(['.', ',']);
    !cell.contains([' ', ':']) && (has_letter || is_number_with_dash)
}
