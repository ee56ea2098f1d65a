//! A class list that is a table.

use super::columns::{self, Column, Kind};
use super::headings::{self, COMMENT, NOT_PUPILS, is_among};
use super::layout::{Layout, joined};
use super::list::{ClassList, HeadedCell, Listed, MarkedWork, WORDS_OF_A_DOUBT};
use super::{name_columns, typed};
use crate::marking::names;
use crate::marking::table::Row;
use crate::model::hand_in::tidy_name;
use anyhow::{Result, ensure};

/// How the headings of our own table of marks start.
const MARKS_HEADINGS: [&str; 3] = ["name", "passed", "total"];

/// Which column holds what, counted from 0.
struct Table<'a> {
    layout: Layout<'a>,
    /// Those that tell a gradebook who a pupil is.
    carried: Vec<usize>,
    comment: Option<usize>,
    is_earlier_marks: bool,
}

/// `rows` are those below the headings.
pub fn read(heading_row: Option<&Row>, rows: &[Row]) -> Result<ClassList> {
    let headings = heading_row.map_or(&[][..], |row| &row.cells);
    // A list that was printed in pages has its headings again on each.
    let rows: Vec<&Row> = rows.iter().filter(|row| row.cells != headings).collect();
    let plain_rows: Vec<Row> = rows.iter().map(|row| columns::in_plain_form(row)).collect();
    let table = Table::of(headings, &plain_rows);
    ensure!(
        rows.is_empty() || !table.layout.name.is_empty(),
        "no column of it has names. Write the heading \"name\" above the one to use."
    );

    let mut list = ClassList {
        headings: heading_row.cloned(),
        ..ClassList::default()
    };
    for &column in &table.carried {
        let heading = headings.get(column).map_or("id", String::as_str);
        list.id_headings.push(heading.to_owned());
    }
    if let Some(row) = rows
        .iter()
        .find(|row| row.cells.iter().any(|cell| columns::is_cut_short(cell)))
    {
        list.notices.push(format!(
            "Line {} of the class list has a number that a spreadsheet has cut short, as in 1.23E+11. \
             No work can be found by it. Export the list again, and use it without saving it in a spreadsheet.",
            row.line
        ));
    }
    let first_with_id = rows.iter().position(|row| table.has_id(row));
    for (index, row) in rows.iter().enumerate() {
        let mut pupil = table.pupil_in(row);
        // Canvas has a row of the points that are possible above its pupils.
        let is_above_pupils =
            first_with_id.is_some_and(|first| index < first) && table.is_only_about_columns(row);
        if table.is_earlier_marks && pupil.cell("note").contains(WORDS_OF_A_DOUBT) {
            continue;
        }
        if !pupil.name.is_empty() {
            pupil.may_be_no_pupil = is_among(NOT_PUPILS, &pupil.name);
            if !pupil.may_be_no_pupil && (is_above_pupils || table.is_title(row)) {
                list.notices.push(pupil.doubt_being_a_pupil());
            }
            list.pupils.push(pupil);
        } else if !is_above_pupils && !row.cells.iter().any(|cell| is_among(NOT_PUPILS, cell)) {
            list.notices.push(format!(
                "Line {} of the class list has no name, so it was left out.",
                row.line
            ));
        }
    }
    Ok(list)
}

impl<'a> Table<'a> {
    fn of(headings: &'a [String], rows: &'a [Row]) -> Table<'a> {
        let is_earlier_marks = headings.starts_with(&MARKS_HEADINGS.map(str::to_owned));
        let comment = headings::find(headings, COMMENT);
        let widest_row = rows.iter().map(|row| row.cells.len()).max();
        let mut is_about_pupil = vec![true; widest_row.unwrap_or(0).max(headings.len())];
        if is_earlier_marks {
            let last =
                headings::find(headings, &["note"]).or(headings::find(headings, &["problem"]));
            is_about_pupil[1..=last.unwrap_or(headings.len() - 1)].fill(false);
        }
        if let Some(column) = comment {
            is_about_pupil[column] = false;
        }
        let mut pupils_rows: Vec<&Row> = rows.iter().collect();
        pupils_rows.retain(|row| !is_among(NOT_PUPILS, row.cell(0)));
        let mut columns = columns::of(&pupils_rows, &is_about_pupil);
        if is_earlier_marks {
            forget_points(&mut columns, headings);
        }

        let name = if is_earlier_marks || headings.len() == 1 {
            vec![0]
        } else {
            name_columns::choose(headings, &columns)
        };
        let mut table = Table {
            layout: Layout {
                headings,
                columns,
                name,
            },
            carried: Vec::new(),
            comment,
            is_earlier_marks,
        };
        table.carried = table.columns_to_carry();
        table
    }

    fn columns_to_carry(&self) -> Vec<usize> {
        let mut carried = Vec::new();
        if self.layout.headings.is_empty() {
            carried.extend(self.layout.columns.iter().position(Column::is_identifying));
        }
        for (index, heading) in self.layout.headings.iter().enumerate() {
            let column = &self.layout.columns[index];
            // The marks have a column `name` of their own.
            let is_other_name = self.layout.name.contains(&index) && !is_among(&["name"], heading);
            let is_carried_again = self.is_earlier_marks && index > 0 && column.kind == Kind::Words;
            let is_id = headings::is_for_ids(heading) || self.layout.tells_who(index);
            let is_ours = self.is_earlier_marks && self.is_before_list_columns(index);
            if !is_ours && !heading.is_empty() && (is_other_name || is_carried_again || is_id) {
                carried.push(index);
            }
        }
        carried
    }

    fn is_before_list_columns(&self, index: usize) -> bool {
        headings::find(self.layout.headings, &["problem"]).is_none_or(|problem| index <= problem)
    }

    fn has_id(&self, row: &Row) -> bool {
        (0..self.layout.columns.len())
            .any(|index| self.layout.tells_who(index) && !row.cell(index).is_empty())
    }

    /// Such as "Class 9B", between the pupils of two classes.
    fn is_title(&self, row: &Row) -> bool {
        let has_plain_names = self.layout.columns[self.layout.name[0]].kind == Kind::Words;
        let is_alone = row.cells[1..].iter().all(String::is_empty);
        has_plain_names && is_alone && !self.is_earlier_marks && names::has_digit(row.cell(0))
    }

    /// A pupil who has no ID yet has a name, and perhaps a class, but no points.
    fn is_only_about_columns(&self, row: &Row) -> bool {
        let mut cells = row.cells.iter().enumerate();
        cells.any(|(index, cell)| {
            let is_about_column = if self.name_in(row).trim().is_empty() {
                !cell.is_empty()
            } else {
                cell.replace(',', ".").parse::<f64>().is_ok()
            };
            is_about_column && !self.layout.name.contains(&index) && !self.is_earlier_marks
        })
    }

    fn name_in(&self, row: &Row) -> String {
        // In a list of one column, the comma of "Lovelace, Ada" is no separator.
        if self.layout.headings.len() == 1 {
            return typed::without_numbering(&row.cells.join(", ")).to_owned();
        }
        joined(row, &self.layout.name)
    }

    fn pupil_in(&self, row: &Row) -> Listed {
        let mut pupil = Listed {
            name: tidy_name(&self.name_in(row)),
            row: row.clone(),
            signs: self.layout.signs_in(&columns::in_plain_form(row)),
            ..Listed::default()
        };
        for &column in &self.carried {
            pupil.ids.push(row.cell(column).to_owned());
        }
        if let Some(column) = self.comment {
            pupil.comment = row.cell(column).to_owned();
        }
        for (heading, text) in self.layout.headings.iter().zip(&row.cells) {
            pupil.cells.push(HeadedCell {
                heading: heading.clone(),
                text: text.clone(),
            });
        }
        if self.is_earlier_marks {
            pupil.signs.marked = Some(MarkedWork {
                source: pupil.cell("source").to_owned(),
                made: pupil.cell("made").to_owned(),
            });
        }
        pupil
    }
}

/// In our own table, the columns between the list's and `comment` are the rubric's. They hold points.
fn forget_points(columns: &mut [Column], headings: &[String]) {
    for (column, heading) in columns.iter_mut().zip(headings) {
        let is_points = |cell: &&str| cell.parse::<u32>().is_ok_and(|points| points < 10);
        if !headings::is_for_ids(heading) && column.cells.iter().all(is_points) {
            column.kind = Kind::Other;
        }
    }
}
