//! Decides whose each submission is. A doubt is shown, and never settled by a guess.

mod copies;
mod false_accounts;
mod identity;
mod matching;
mod merging;
mod newest;
mod paths;
mod places;
mod rows;
mod sorting;

pub use matching::Gift;

use super::class_list::ClassList;
use super::intake::{Intake, Origin, Submission};
use super::marks::Pupil;
use super::seats::Seats;
use anyhow::Result;
use matching::{Lookup, Owner};
use rows::Row;

pub struct Gathered {
    /// The pupils of the list in its order, and then everyone else in order of name.
    pub class: Vec<Pupil>,
    /// As it was read in the end.
    pub list: ClassList,
    /// A sentence about each file that is in no row.
    pub notices: Vec<String>,
}

/// A first line that looks like a pupil is one if some work is its own. Otherwise it is the headings.
fn settle_headings(mut list: ClassList, submissions: &[Submission]) -> Result<ClassList> {
    let Some(other_reading) = list.without_headings.take() else {
        return Ok(list);
    };
    let owners = matching::owners_of(submissions, &Lookup::of(&other_reading.pupils), &[])?;
    let is_the_first_pupils =
        |owner: &Owner| owner.pupils.contains(&0) || owner.candidates.contains(&0);
    if owners.iter().any(is_the_first_pupils) {
        Ok(*other_reading)
    } else {
        Ok(list)
    }
}

pub fn of_download(intake: Intake, list: ClassList, gifts: &[Gift]) -> Result<Gathered> {
    let mut submissions = intake.pieces;
    false_accounts::forget(&mut submissions);
    let list = settle_headings(list, &submissions)?;
    let lookup = Lookup::of(&list.pupils);
    let owners = matching::owners_of(&submissions, &lookup, gifts)?;
    let mut rows = sorting::into_rows(&submissions, owners, &lookup);
    copies::find(&mut rows);

    // A pupil who handed in only a file that is no work has not "handed in nothing".
    let mut notices = Vec::new();
    let owners = matching::owners_of(&intake.other_files, &lookup, &[])?;
    for (file, owner) in intake.other_files.iter().zip(owners) {
        match owner.pupils.first() {
            Some(&pupil) if rows[pupil].pieces.is_empty() && !rows[pupil].has_doubtful_work => {
                rows[pupil].add(file, false);
            }
            _ => notices.push(format!(
                "{} is not a ZIP or a Rust file, so it was not marked.",
                file.origin.source
            )),
        }
    }

    rows.retain(|row| !row.is_no_pupil());
    let class = rows.iter().map(Row::to_pupil).collect::<Result<_>>()?;
    Ok(Gathered {
        class,
        list,
        notices,
    })
}

/// Gives each seat the row of the list that has its name. Two seats never share a row.
pub fn of_seats(seats: Seats, list: ClassList, gifts: &[Gift]) -> Result<Gathered> {
    let Seats {
        pupils: seats,
        notices,
    } = seats;
    if list.pupils.is_empty() {
        return Ok(Gathered {
            class: seats,
            list,
            notices,
        });
    }
    let mut submissions = Vec::new();
    for seat in &seats {
        let origin = Origin::of_seat(&seat.source, &seat.name);
        submissions.push(Submission::refused(origin, String::new(), String::new()));
    }
    let list = settle_headings(list, &submissions)?;
    let lookup = Lookup::of(&list.pupils);
    let owners = matching::owners_of(&submissions, &lookup, gifts)?;
    let mut rows = sorting::into_rows(&submissions, owners, &lookup);
    rows.retain(|row| !row.is_no_pupil());

    let mut class = Vec::new();
    for mut row in rows {
        // The seat that the teacher gave them takes the row. Any other keeps a row of its own.
        row.pieces.sort_by_key(|piece| !piece.is_given);
        let sources = row
            .pieces
            .iter()
            .map(|piece| &piece.submission.origin.source);
        let mut own_seats =
            sources.filter_map(|source| seats.iter().find(|seat| seat.source == *source));
        let mut pupil = own_seats.next().cloned().unwrap_or_default();
        row.complete(&mut pupil);
        class.push(pupil);
        class.extend(own_seats.cloned());
    }
    Ok(Gathered {
        class,
        list,
        notices,
    })
}
