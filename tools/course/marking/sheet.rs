//! The marks as a table. `docs/marking.md` gives its columns.

use super::class_list::ClassList;
use super::marks::{Mark, Pupil};
use super::set_work::SetWork;
use super::table::Cell;

/// Later columns come after the first release's, and only when they are needed.
pub fn rows(set: &SetWork, list: &ClassList, class: &[Pupil]) -> Vec<Vec<Cell>> {
    let text = |text: &str| Cell::Text(text.to_owned());
    let has_list = !list.pupils.is_empty();
    let has_comments = has_list || !set.rubric.is_empty();
    let mut header = vec!["name", "passed", "total", "identical"];
    header.extend(set.exercises.iter().map(|exercise| exercise.id.as_str()));
    header.extend(["source", "made", "problem"]);
    header.extend(has_list.then_some("note"));
    header.extend(
        list.id_headings
            .iter()
            .chain(&set.rubric)
            .map(String::as_str),
    );
    header.extend(has_comments.then_some("comment"));

    let row = |pupil: &Pupil| {
        // A count that may be too low must not reach a gradebook.
        let count = |count| {
            if pupil.is_partly_unmarked() {
                text("")
            } else {
                Cell::Number(count)
            }
        };
        let mark = |at: usize| {
            text(
                pupil
                    .answers
                    .get(at)
                    .map_or("", |answer| answer.mark.words()),
            )
        };
        let listed = pupil.listed.clone().unwrap_or_default();
        // Two columns, because a spreadsheet takes 3/5 for a date.
        let mut row = vec![
            text(&pupil.name),
            count(pupil.count(Mark::is_pass)),
            Cell::Number(set.exercises.len()),
        ];
        row.push(count(pupil.count(|mark| mark == Mark::Identical)));
        row.extend((0..set.exercises.len()).map(mark));
        row.extend(
            [
                &pupil.source,
                &pupil.made,
                &pupil.problem.clone().unwrap_or_default(),
            ]
            .map(|cell| text(cell)),
        );
        row.extend(has_list.then(|| text(&pupil.notes.join(" "))));
        row.extend(
            (0..list.id_headings.len())
                .map(|at| text(listed.ids.get(at).map_or("", String::as_str))),
        );
        row.extend(set.rubric.iter().map(|name| {
            listed
                .cell(name)
                .parse()
                .map_or(text(listed.cell(name)), Cell::Number)
        }));
        row.extend(has_comments.then(|| text(&listed.comment)));
        row
    };
    [header.into_iter().map(text).collect()]
        .into_iter()
        .chain(class.iter().map(row))
        .collect()
}
