//! Decides which pupil each row of the table is about. The rows may have been sorted since, and
//! work may have been handed in again, or given to its pupil.

use super::read::FilledTable;
use crate::marking::marks::{FilledIn, Pupil};
use crate::marking::sheet::{MADE, NAME, SOURCE};
use crate::marking::table::{self, Row};
use crate::marking::{names, platforms};

/// What a row, or a pupil, is known by.
struct Identity {
    name: Vec<String>,
    /// One for each of the class list's `id_headings`, or none.
    ids: Vec<String>,
    source: String,
    made: String,
}

impl Identity {
    fn of_row(table: &FilledTable, row: &Row, id_headings: &[String]) -> Identity {
        Identity {
            name: names::words(&table.cell(row, NAME)),
            ids: id_headings
                .iter()
                .map(|heading| comparable_id(&table.cell(row, heading)))
                .collect(),
            source: table.cell(row, SOURCE),
            made: table.cell(row, MADE),
        }
    }

    fn of_pupil(pupil: &Pupil) -> Identity {
        let mut ids = Vec::new();
        if let Some(listed) = &pupil.listed {
            for id in &listed.ids {
                ids.push(comparable_id(&table::without_guards(id)));
            }
        }
        Identity {
            name: names::words(&pupil.name),
            ids,
            source: pupil.source.trim().to_owned(),
            made: pupil.made.clone(),
        }
    }

    fn has_ids(&self) -> bool {
        self.ids.iter().any(|id| !id.is_empty())
    }

    /// Its number on the platform, if `source` has one.
    fn account(&self) -> Option<String> {
        let name = self.source.split('/').find_map(platforms::parse)?;
        Some(name.account.id)
    }

    /// The name is the same, and no ID says that it is someone else's.
    fn has_name_of(&self, other: &Identity) -> bool {
        let mut pairs = self.ids.iter().zip(&other.ids);
        let accounts = self.account().zip(other.account());
        self.name == other.name
            && accounts.is_none_or(|(ours, theirs)| ours == theirs || self.has_ids())
            && pairs.all(|(ours, theirs)| ours == theirs || ours.is_empty() || theirs.is_empty())
    }

    /// A hand-in that says when it was made is still known after it has moved to another folder.
    fn has_work_of(&self, other: &Identity) -> bool {
        if self.source.is_empty() || self.made != other.made {
            return false;
        }
        let has_same_file_name = self.source.rsplit('/').next() == other.source.rsplit('/').next();
        self.source == other.source || (has_same_file_name && !self.made.is_empty())
    }
}

/// A spreadsheet drops the zeros or the `+` in front of a number, and turns a long one into
/// `1.23E+11`, which says nothing any more.
fn comparable_id(id: &str) -> String {
    if id.contains("E+") {
        String::new()
    } else {
        id.trim_start_matches(['+', '0']).to_lowercase()
    }
}

/// Gives each comment and each point to its pupil. The notices tell of those that have none.
pub fn give_to(
    class: &mut [Pupil],
    table: &FilledTable,
    id_headings: &[String],
    rubric: &[String],
) -> Vec<String> {
    let pupils: Vec<Identity> = class.iter().map(Identity::of_pupil).collect();
    let rows: Vec<Identity> = table
        .rows
        .iter()
        .map(|row| Identity::of_row(table, row, id_headings))
        .collect();
    let mut notices = Vec::new();
    for (row, identity) in table.rows.iter().zip(&rows) {
        let Some(filled) = table.filled_in(row, rubric) else {
            continue;
        };
        let problem = match owner_of(identity, &rows, &pupils) {
            None => "No pupil of these marks surely fits that row, so it is on nobody's page.",
            Some(index) if !class[index].has_handed_in() => {
                add(&mut class[index].filled_in, filled);
                "They have no work, so they get no page. It stays in the table."
            }
            Some(index) if add(&mut class[index].filled_in, filled) => continue,
            Some(_) => "Another row gives the same pupil other points, and those are used.",
        };
        notices.push(format!(
            "You wrote something for {:?} in line {} of your table. {problem}",
            table.cell(row, NAME),
            row.line
        ));
    }
    notices
}

/// The first test that exactly one pupil passes decides.
fn owner_of(row: &Identity, rows: &[Identity], pupils: &[Identity]) -> Option<usize> {
    let has_unique_name = only_one(rows, &|other| row.has_name_of(other)).is_some();
    let fits_by_name = |pupil: &Identity| has_unique_name && row.has_name_of(pupil);
    let tests: [&dyn Fn(&Identity) -> bool; 5] = [
        &|pupil| row.has_name_of(pupil) && row.has_ids() && pupil.has_ids(),
        &|pupil| row.has_name_of(pupil) && row.source == pupil.source,
        &|pupil| fits_by_name(pupil) && !pupil.source.is_empty(),
        // The row was for work whose pupil was not known then.
        &|pupil| !row.has_ids() && row.has_work_of(pupil),
        &fits_by_name,
    ];
    tests.into_iter().find_map(|test| only_one(pupils, test))
}

fn only_one(all: &[Identity], test: &dyn Fn(&Identity) -> bool) -> Option<usize> {
    let first = all.iter().position(test)?;
    if all[first + 1..].iter().any(test) {
        None
    } else {
        Some(first)
    }
}

/// Two rows become one pupil's when a doubt is settled. It is false if their points differ.
fn add(all: &mut FilledIn, more: FilledIn) -> bool {
    if !more.comment.is_empty() && more.comment != all.comment {
        if !all.comment.is_empty() {
            all.comment.push('\n');
        }
        all.comment += &more.comment;
    }
    let mut do_points_agree = true;
    for (heading, points) in more.points {
        if *all.points.entry(heading).or_insert(points.clone()) != points {
            do_points_agree = false;
        }
    }
    do_points_agree
}
