//! Reads a class list's file, and decides which form it has.

use super::heading_row::{self, Form};
use super::list::ClassList;
use super::{gradebook, typed};
use crate::base::files;
use crate::marking::names;
use crate::marking::table::{self, Row};
use anyhow::{Context, Result, bail, ensure};
use arcade::internal::decode;
use std::path::Path;

const MOST_BYTES: u64 = 2_000_000;
const MOST_PUPILS: usize = 3000;
/// Titles, headings and totals.
const MOST_OTHER_ROWS: usize = 200;
const MOST_COLUMNS: usize = 3000;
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
    let separator = separator_of(&text);
    let mut rows = table::read_csv(&text, separator)?;
    rows.retain(|row| !is_blank(row) && !is_remark(row));
    ensure!(
        rows.len() <= MOST_PUPILS + MOST_OTHER_ROWS,
        "it has more than {MOST_PUPILS} names. Mark one class at a time."
    );
    if let Some(row) = rows.iter().find(|row| row.cells.len() > MOST_COLUMNS) {
        bail!(
            "line {} has more than {MOST_COLUMNS} columns. Export fewer of them.",
            row.line
        );
    }

    let has_typed_commas =
        separator == b',' && text.matches(',').count() == text.matches(", ").count();
    let mut list = list_in(&rows, has_typed_commas)?;
    ensure!(
        !list.pupils.is_empty(),
        "there are no names in it. Write one on each line."
    );
    ensure!(
        list.pupils.len() <= MOST_PUPILS,
        "it has more than {MOST_PUPILS} names. Mark one class at a time."
    );
    if let Some(other_reading) = &mut list.without_headings {
        other_reading.separator = separator;
        other_reading.text = text.clone();
    }
    list.separator = separator;
    list.text = text;
    Ok(list)
}

fn list_in(rows: &[Row], has_typed_commas: bool) -> Result<ClassList> {
    let with_headings = |index: usize| gradebook::read(Some(&rows[index]), &rows[index + 1..]);
    let (start, mut list) = match heading_row::form_of(rows, has_typed_commas) {
        Form::Typed => return typed::read(rows),
        Form::Headed(index) => (index, with_headings(index)?),
        Form::Bare(index) => (index, gradebook::read(None, &rows[index..])?),
        Form::PerhapsHeaded(index) => {
            let mut list = with_headings(index)?;
            list.notices.push(format!(
                "Line {} of the class list, {:?}, was taken for its headings. If it is a pupil, \
                 write a line of headings above it.",
                rows[index].line,
                rows[index].cells.join(" ").trim()
            ));
            list.without_headings = Some(Box::new(gradebook::read(None, &rows[index..])?));
            (index, list)
        }
    };
    // A title is narrower than the table. A row that is as wide could be a pupil.
    let width = heading_row::filled_cells(&rows[start]);
    for row in &rows[..start] {
        let could_be_a_name = width == 1 && names::looks_like_a_person(row.cell(0));
        if heading_row::filled_cells(row) >= width.max(2) || could_be_a_name {
            list.notices.push(format!(
                "Line {} of the class list stands above its headings, so it was left out.",
                row.line
            ));
        }
    }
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
    // A comment of several lines stands in quotes, and may be full of commas.
    let text: String = text.split('"').step_by(2).collect();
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
