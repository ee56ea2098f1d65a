//! Reads a class list's file, and decides which form it has.

use super::list::ClassList;
use super::{gradebook, headings, typed};
use crate::base::files;
use crate::marking::names;
use crate::marking::table::{self, Row};
use anyhow::{Context, Result, ensure};
use arcade::internal::decode;
use std::path::Path;

const MOST_BYTES: u64 = 2_000_000;
const MOST_PUPILS: usize = 3000;
/// A title may stand above the headings, so they are looked for in this many rows.
const ROWS_TO_SEARCH: usize = 12;
/// How an `.xlsx` or `.ods` file starts, and how an `.xls` file does.
const WORKBOOK_STARTS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf"];
/// Of two that are equally common, the later counts: "Lovelace, Ada" has a comma in any list.
const SEPARATORS: [u8; 4] = *b",|;\t";

pub fn read(path: &Path) -> Result<ClassList> {
    let size = path.metadata().map_or(0, |metadata| metadata.len());
    ensure!(
        size <= MOST_BYTES,
        "{} is too big for a class list, which may have 2 MB.",
        path.display()
    );
    parse(&files::read(path)?)
        .with_context(|| format!("{} cannot be used as a class list.", path.display()))
}

fn parse(bytes: &[u8]) -> Result<ClassList> {
    let text = text_of(bytes)?;
    let mut rows = table::read_csv(&text, separator_of(&text))?;
    rows.retain(|row| !is_blank(row) && !is_remark(row));

    let heading_row = rows.iter().take(ROWS_TO_SEARCH).position(has_name_heading);
    let mut list = match heading_row {
        Some(index) => gradebook::read(&rows[index].cells, &rows[index + 1..]),
        None => typed::read(&rows)?,
    };
    ensure!(
        !list.pupils.is_empty(),
        "there are no names in it. Write one on each line."
    );
    ensure!(
        list.pupils.len() <= MOST_PUPILS,
        "it has more than {MOST_PUPILS} names. Mark one class at a time."
    );
    list.headings = heading_row.map(|index| rows[index].clone());
    list.separator = separator_of(&text);
    list.text = text;
    Ok(list)
}

fn text_of(bytes: &[u8]) -> Result<String> {
    ensure!(
        !WORKBOOK_STARTS.iter().any(|start| bytes.starts_with(start)),
        "this is a workbook. In your spreadsheet, save it as \"CSV UTF-8\", and name that file."
    );
    let text = decode(bytes);
    for (index, line) in text.lines().enumerate() {
        ensure!(
            !line.contains([char::REPLACEMENT_CHARACTER, '\0']),
            "some letters in line {} cannot be read. Save the file as UTF-8 (in a spreadsheet, \
             \"CSV UTF-8\").",
            index + 1
        );
    }
    Ok(text)
}

/// The one that the most lines have.
fn separator_of(text: &str) -> u8 {
    let lines_with = |separator: &u8| {
        text.lines()
            .filter(|line| line.as_bytes().contains(separator))
            .count()
    };
    let commonest = SEPARATORS.into_iter().max_by_key(lines_with);
    commonest.unwrap_or(b',')
}

fn is_blank(row: &Row) -> bool {
    names::words(&row.cells.concat()).is_empty()
}

/// Excel's line that names the separator, or a comment.
fn is_remark(row: &Row) -> bool {
    let first = row.cell(0);
    first.starts_with("sep=") || (first.starts_with("# ") && row.cells.len() == 1)
}

fn has_name_heading(row: &Row) -> bool {
    row.cells.iter().any(|cell| headings::is_for_names(cell))
}
