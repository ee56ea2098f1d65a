//! Changes single cells of a CSV file, and leaves every other byte as it was.
//!
//! The `csv` crate cannot do this: it does not say where a cell lies, or whether it had quotes.

use std::collections::BTreeMap;
use std::ops::Range;

/// `decode` drops these, so a quote that follows one still opens its cell.
const DROPPED_IN_READING: [char; 2] = ['\u{feff}', '\u{200b}'];

/// A row is named by its [`Row::line`](super::Row::line), and a column is counted from 0.
pub struct CsvEdit<'a> {
    text: &'a str,
    separator: char,
    /// The new cell of each row that gets one.
    cells: BTreeMap<u64, String>,
    column: usize,
}

impl<'a> CsvEdit<'a> {
    pub fn of_column(text: &'a str, separator: u8, column: usize) -> CsvEdit<'a> {
        CsvEdit {
            text,
            separator: char::from(separator),
            cells: BTreeMap::new(),
            column,
        }
    }

    /// A row that is too short gets empty cells up to this one.
    pub fn set(&mut self, line: u64, cell: &str) {
        let written = if cell.contains([self.separator, '"', '\n']) {
            format!("\"{}\"", cell.replace('"', "\"\""))
        } else {
            cell.to_owned()
        };
        self.cells.insert(line, written);
    }

    pub fn finish(self) -> String {
        let mut edited = String::new();
        let mut copied = 0;
        for (line, places) in places_of_cells(self.text, self.separator) {
            let (Some(cell), Some(last)) = (self.cells.get(&line), places.last()) else {
                continue;
            };
            if let Some(place) = places.get(self.column) {
                edited += &self.text[copied..place.start];
                copied = place.end;
            } else {
                edited += &self.text[copied..last.end];
                copied = last.end;
                for _ in places.len()..=self.column {
                    edited.push(self.separator);
                }
            }
            edited += cell;
        }
        edited + &self.text[copied..]
    }
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    CellStart,
    Plain,
    Quoted,
    /// It ends the quotes, unless a second one follows.
    AfterQuote,
}

/// The bytes of each cell with its quotes, by the line on which its row ends.
fn places_of_cells(text: &str, separator: char) -> BTreeMap<u64, Vec<Range<usize>>> {
    let mut rows = BTreeMap::new();
    let mut places = Vec::new();
    let mut start = 0;
    let mut line = 1;
    let mut state = State::CellStart;
    let mut letters = text.char_indices().peekable();
    while let Some((index, letter)) = letters.next() {
        if DROPPED_IN_READING.contains(&letter) {
            continue;
        }
        let mut next = index + letter.len_utf8();
        if letter == '\r' && letters.next_if(|(_, second)| *second == '\n').is_some() {
            next += 1;
        }
        let ends_line = letter == '\r' || letter == '\n';
        state = match (state, letter) {
            (State::Quoted, '"') => State::AfterQuote,
            (State::Quoted, _) | (State::CellStart | State::AfterQuote, '"') => State::Quoted,
            _ if ends_line || letter == separator => State::CellStart,
            _ => State::Plain,
        };
        if state == State::CellStart {
            places.push(start..index);
            start = next;
            if ends_line {
                rows.insert(line, std::mem::take(&mut places));
            }
        }
        if ends_line {
            line += 1;
        }
    }
    places.push(start..text.len());
    rows.insert(line, places);
    rows
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::marking::table::read_csv;
    use arcade::internal::decode;

    #[test]
    fn only_the_chosen_cells_change_whatever_ends_the_lines() {
        let before = "\u{feff}\"a,\"\"b\",c\n\n\"two\nlines\",\"\", 5\" \nshort\nx\u{200b},old,-";
        let after = "\u{feff}\"a,\"\"b\",\"1,5\"\n\n\"two\nlines\",\"1,5\", 5\" \nshort,\"1,5\"\nx\u{200b},\"1,5\",-";
        for line_end in ["\n", "\r\n", "\r"] {
            let text = before.replace('\n', line_end);
            let mut edit = CsvEdit::of_column(&text, b',', 1);
            for row in read_csv(&decode(text.as_bytes()), b',').unwrap() {
                edit.set(row.line, "1,5");
            }
            assert_eq!(edit.finish(), after.replace('\n', line_end));
        }
    }
}
