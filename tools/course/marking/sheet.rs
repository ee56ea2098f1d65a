//! The marks as a table. `docs/marking.md` gives its columns.

use super::class_list::ClassList;
use super::marks::{Mark, Pupil};
use super::set_work::SetWork;
use super::table::Cell;

enum Column<'a> {
    Name,
    /// This and `Total` are two columns, because a spreadsheet takes 3/5 for a date.
    Passed,
    Total(usize),
    Identical,
    Exercise {
        id: &'a str,
        index: usize,
    },
    Source,
    Made,
    Problem,
    Note,
    /// One that is carried over from the class list.
    Id {
        heading: &'a str,
        index: usize,
    },
    Rubric(&'a str),
    Comment,
}

/// The headings, and then a row for each pupil.
pub fn rows(set: &SetWork, list: &ClassList, class: &[Pupil]) -> Vec<Vec<Cell>> {
    let columns = columns(set, list, class);
    let headings = columns.iter().map(|column| Cell::text(column.heading()));
    let mut rows = vec![headings.collect()];
    for pupil in class {
        rows.push(columns.iter().map(|column| column.cell(pupil)).collect());
    }
    rows
}

/// Teachers' spreadsheets rely on the order, so the columns that may be missing come last.
fn columns<'a>(set: &'a SetWork, list: &'a ClassList, class: &[Pupil]) -> Vec<Column<'a>> {
    let total = Column::Total(set.exercises.len());
    let mut columns = vec![Column::Name, Column::Passed, total, Column::Identical];
    for (index, exercise) in set.exercises.iter().enumerate() {
        let id = &exercise.id;
        columns.push(Column::Exercise { id, index });
    }
    columns.extend([Column::Source, Column::Made, Column::Problem]);

    let has_list = !list.pupils.is_empty();
    if has_list || class.iter().any(Pupil::is_served_with_notes) {
        columns.push(Column::Note);
    }
    for (index, heading) in list.id_headings.iter().enumerate() {
        columns.push(Column::Id { heading, index });
    }
    for heading in &set.rubric {
        columns.push(Column::Rubric(heading));
    }
    if has_list || !set.rubric.is_empty() {
        columns.push(Column::Comment);
    }
    columns
}

impl Column<'_> {
    fn heading(&self) -> &str {
        match self {
            Column::Name => "name",
            Column::Passed => "passed",
            Column::Total(_) => "total",
            Column::Identical => "identical",
            Column::Exercise { id, .. } => id,
            Column::Source => "source",
            Column::Made => "made",
            Column::Problem => "problem",
            Column::Note => "note",
            Column::Id { heading, .. } | Column::Rubric(heading) => heading,
            Column::Comment => "comment",
        }
    }

    fn cell(&self, pupil: &Pupil) -> Cell {
        let listed = pupil.listed.as_ref();
        match self {
            Column::Name => Cell::text(&pupil.name),
            Column::Passed => count_cell(pupil, pupil.passes()),
            Column::Total(total) => Cell::Number(*total),
            Column::Identical => count_cell(pupil, pupil.count(Mark::Identical)),
            Column::Exercise { index, .. } => match pupil.answers.get(*index) {
                Some(answer) => Cell::text(answer.mark.cell()),
                None => Cell::Empty,
            },
            Column::Source => Cell::text(&pupil.source),
            Column::Made => Cell::text(&pupil.made),
            Column::Problem => pupil.problem.as_deref().map_or(Cell::Empty, Cell::text),
            Column::Note => Cell::text(&pupil.notes.join(" ")),
            Column::Id { index, .. } => match listed.and_then(|listed| listed.ids.get(*index)) {
                Some(id) => Cell::text(id),
                None => Cell::Empty,
            },
            Column::Rubric(heading) => match listed {
                Some(listed) => points_cell(listed.cell(heading)),
                None => Cell::Empty,
            },
            Column::Comment => match listed {
                Some(listed) => Cell::text(&listed.comment),
                None => Cell::Empty,
            },
        }
    }
}

/// A count that may be too low must not reach a gradebook.
fn count_cell(pupil: &Pupil, count: usize) -> Cell {
    if pupil.is_partly_unmarked() {
        Cell::Empty
    } else {
        Cell::Number(count)
    }
}

/// What the teacher wrote is kept, even if it is no whole number.
fn points_cell(written: &str) -> Cell {
    match written.parse() {
        Ok(points) => Cell::Number(points),
        Err(_) => Cell::text(written),
    }
}
