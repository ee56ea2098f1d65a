//! Notices when one pupil's hand-in lies with another pupil, and tells the teacher on both rows.

use super::rows::Row;
use crate::marking::intake::Submission;
use crate::marking::names;
use std::collections::{BTreeMap, BTreeSet};

/// Marks each piece that was packed under a classmate's name, and writes the notes.
pub fn find(rows: &mut [Row]) {
    let mut rows_by_name: BTreeMap<String, BTreeSet<usize>> = BTreeMap::new();
    let mut rows_by_origin: BTreeMap<String, BTreeSet<usize>> = BTreeMap::new();
    for (index, row) in rows.iter().enumerate() {
        for key in names::rotations(&names::unaccented_words(&row.name)) {
            rows_by_name.entry(key).or_default().insert(index);
        }
        for origin in row
            .pieces
            .iter()
            .filter_map(|piece| origin_of(piece.submission))
        {
            rows_by_origin.entry(origin).or_default().insert(index);
        }
    }

    for index in 0..rows.len() {
        for number in 0..rows[index].pieces.len() {
            let submission = rows[index].pieces[number].submission;
            let has_it_too = |rows: &[Row], other: usize| rows[other].has(submission);
            let mut makers = BTreeSet::new();
            if let Some(typed_name) = name_unlike_row(submission, &rows[index]) {
                let key = names::unaccented_words(typed_name).concat();
                makers = rows_by_name.get(&key).cloned().unwrap_or_default();
                makers.remove(&index);
                if makers.iter().any(|&maker| has_it_too(rows, maker)) {
                    // One member of a group packed it.
                    continue;
                }
                note_other_name(rows, index, number, &makers);
            }

            let same_origin = origin_of(submission).and_then(|origin| rows_by_origin.get(&origin));
            let mut others = same_origin.cloned().unwrap_or_default();
            others.retain(|&other| !has_it_too(rows, other) && !makers.contains(&other));
            note_same_origin(rows, index, &others, submission);
        }
    }
}

/// It is the same for hand-ins of one work folder, and for copies of one hand-in.
fn origin_of(submission: &Submission) -> Option<String> {
    let label = &submission.label;
    if let Some(folder) = &label.folder {
        return Some(folder.clone());
    }
    let (name, made) = (label.name.as_ref()?, label.made.as_ref()?);
    Some(format!("{name} {made} {}", submission.contents))
}

/// The name in the hand-in, unless it could be that of the row's pupil.
fn name_unlike_row<'a>(submission: &'a Submission, row: &Row) -> Option<&'a str> {
    let typed_name = submission.label.name.as_deref()?;
    let words = names::unaccented_words(typed_name);
    let is_a_part = words.len() == 1
        && names::unaccented_words(&row.name)
            .concat()
            .contains(&words[0]);
    if is_a_part || names::is_same(typed_name, &row.name) {
        None
    } else {
        Some(typed_name)
    }
}

fn note_other_name(rows: &mut [Row], index: usize, number: usize, makers: &BTreeSet<usize>) {
    let submission = rows[index].pieces[number].submission;
    let source = &submission.origin.source;
    let typed_name = submission.label.name.as_deref().unwrap_or_default();
    let row = &mut rows[index];
    if makers.is_empty() && names::resembles(typed_name, &row.name) {
        return;
    }
    row.pieces[number].is_a_copy = !makers.is_empty();
    row.notes.push(format!(
        "{source} was packed under another name, {typed_name}."
    ));
    let note = format!(
        "{source} was packed under their name, but is in the row of {}.",
        row.name
    );
    for &maker in makers {
        rows[maker].notes.push(note.clone());
    }
}

fn note_same_origin(
    rows: &mut [Row],
    index: usize,
    others: &BTreeSet<usize>,
    submission: &Submission,
) {
    let source = &submission.origin.source;
    let note = match others.first() {
        None => return,
        Some(&other) if others.len() == 1 => {
            let mut pieces = rows[other].pieces.iter().map(|piece| piece.submission);
            let twin = pieces.find(|piece| origin_of(piece) == origin_of(submission));
            format!(
                "{source} was made from the same work folder as {}, which is in the row of {}.",
                twin.map_or("", |twin| &twin.origin.source),
                rows[other].name
            )
        }
        Some(_) => format!(
            "{source} was made from the same work folder as the hand-ins of {} other pupils.",
            others.len()
        ),
    };
    rows[index].notes.push(note);
}
