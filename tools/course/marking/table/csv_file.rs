//! Reads and writes CSV.

use super::cell::Cell;
use anyhow::Result;
use csv::{ReaderBuilder, StringRecord, Terminator, WriterBuilder};

/// Without it, Excel reads UTF-8 as the machine's own code page.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A spreadsheet runs a cell that starts with one of these.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// A row that was read.
#[derive(Clone, Default)]
pub struct Row {
    /// The line of the file on which it ends, counted from 1.
    pub line: u64,
    pub cells: Vec<String>,
}

impl Row {
    /// It is empty if the row is too short.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

/// Cells are trimmed, and empty lines are left out.
pub fn read_csv(text: &str, separator: u8) -> Result<Vec<Row>> {
    let mut reader = ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    let mut record = StringRecord::new();
    while reader.read_record(&mut record)? {
        // A record's own position lies before any empty lines above it, so its end is used.
        let end = reader.position();
        let mut line = end.line();
        if text.as_bytes()[..end.byte() as usize].ends_with(b"\n") {
            line -= 1;
        }
        let cells = record.iter().map(|cell| cell.trim().to_owned()).collect();
        rows.push(Row { line, cells });
    }
    Ok(rows)
}

/// `separator` is a comma or a semicolon.
pub fn csv(rows: &[Vec<Cell>], separator: char) -> String {
    write(rows, separator).expect("text can always be written to memory")
}

fn write(rows: &[Vec<Cell>], separator: char) -> Result<String> {
    let other_separator = if separator == ',' { b';' } else { b',' };
    let mut writer = WriterBuilder::new()
        .delimiter(separator as u8)
        // This has the writer quote a cell with the other separator too, as it does for its own.
        .comment(Some(other_separator))
        .terminator(Terminator::CRLF)
        .flexible(true)
        .from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
    for row in rows {
        writer.write_record(row.iter().map(|cell| field(cell, separator)))?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

fn field(cell: &Cell, separator: char) -> String {
    match cell {
        Cell::Empty => String::new(),
        Cell::Text(text) => with_guards(text, separator),
        Cell::Number(number) => number.to_string(),
    }
}

/// Puts a `'` wherever a formula could start. A spreadsheet that expects the other separator
/// ignores our quotes, so for it a cell may start in the middle of ours.
fn with_guards(text: &str, separator: char) -> String {
    let may_end_cell =
        |letter: char| matches!(letter, ';' | '\n') || (letter == ',' && separator != ',');
    let mut safe = String::new();
    for part in text.split_inclusive(may_end_cell) {
        if starts_formula(part) {
            safe.push('\'');
        }
        safe += part;
    }
    safe
}

/// A cell of a table that [`csv`] wrote, as it was before it got any `'`.
pub fn without_guards(text: &str) -> String {
    let mut plain = String::new();
    for part in text.split_inclusive([';', ',', '\n']) {
        plain += match part.strip_prefix('\'') {
            Some(rest) if starts_formula(rest) => rest,
            _ => part,
        };
    }
    plain
}

fn starts_formula(text: &str) -> bool {
    text.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '"')
        .starts_with(FORMULA_STARTS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_is_a_formula_whichever_separator_a_spreadsheet_expects() {
        let texts = ["=1", "a;+1", "b, @c", " \"-1", "two\nlines", ""];
        let rows = [texts.into_iter().map(Cell::text).collect()];
        assert_eq!(
            csv(&rows, ','),
            "\u{feff}'=1,\"a;'+1\",\"b, @c\",\"' \"\"-1\",two lines,\r\n"
        );
        assert_eq!(
            csv(&rows, ';'),
            "\u{feff}'=1;\"a;'+1\";\"b,' @c\";\"' \"\"-1\";two lines;\r\n"
        );
    }

    #[test]
    fn a_comment_comes_back_as_it_was_written() {
        let comment = "- good, -1; +2\n- 'tis \"fine\"";
        for separator in [',', ';'] {
            let text = csv(&[vec![Cell::Empty, Cell::lines(comment)]], separator);
            assert!(text.contains("\n'- "), "{text}");
            let rows = read_csv(&text, separator as u8).unwrap();
            assert_eq!(without_guards(rows[0].cell(1)), comment);
        }
    }

    #[test]
    fn a_row_knows_its_line_whatever_ends_the_lines() {
        for line_end in ["\n", "\r\n"] {
            let text = "name\n\n\n Ada ,1\n\"two\nlines\"\nlast".replace('\n', line_end);
            let rows = read_csv(&text, b',').unwrap();
            let lines: Vec<u64> = rows.iter().map(|row| row.line).collect();
            assert_eq!(lines, [1, 4, 6, 7]);
            assert_eq!(rows[1].cells, ["Ada", "1"]);
        }
    }
}
