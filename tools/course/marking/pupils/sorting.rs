//! Puts each submission in a row: that of its owner in the class list, or else one of its own.

use super::identity::{self, Identity};
use super::matching::{Basis, Lookup, Owner};
use super::rows::Row;
use crate::marking::class_list::{Listed, WORDS_OF_A_DOUBT};
use crate::marking::intake::Submission;
use crate::marking::names;

/// A note names at most this many pupils.
const MOST_CANDIDATES: usize = 6;

/// The rows of the list in its order, and then everyone else's in order of name.
pub fn into_rows<'a>(
    submissions: &'a [Submission],
    mut owners: Vec<Owner>,
    lookup: &Lookup<'a>,
) -> Vec<Row<'a>> {
    let identities = identity::of_all(submissions);
    let mut rows: Vec<Row> = lookup.list.iter().map(Row::of_listed).collect();
    let mut unlisted = Vec::new();
    for (index, submission) in submissions.iter().enumerate() {
        let owner = &mut owners[index];
        keep_earlier_row(submission, &identities[index], owner, lookup);
        add_to_listed(&mut rows, submission, owner, lookup);
        if owner.pupils.is_empty() {
            unlisted.push(index);
        }
    }

    let mut others = Vec::new();
    for group in group_by_pupil(unlisted, submissions, &identities, &owners) {
        let mut row = Row {
            name: identities[group[0]].name.clone(),
            ..Row::default()
        };
        for index in group {
            row.add(&submissions[index], false);
            if !lookup.list.is_empty() {
                row.notes
                    .push(doubt(&submissions[index], &owners[index], lookup));
            }
        }
        others.push(row);
    }
    others.sort_by_cached_key(|row| {
        let first = row.pieces[0].submission;
        (
            row.name.to_lowercase(),
            first.label.made.clone(),
            first.origin.source.clone(),
        )
    });
    note_shared_names(&mut others);
    rows.append(&mut others);
    rows
}

/// In an earlier table of marks, a row says which file it is about. That keeps its comment with it.
fn keep_earlier_row(
    submission: &Submission,
    identity: &Identity,
    owner: &mut Owner,
    lookup: &Lookup,
) {
    if owner.basis == Some(Basis::Given) {
        return;
    }
    let made = submission.label.made.as_deref().unwrap_or_default();
    // Next week's download may have another pupil's file of the same name.
    let is_known_again = !made.is_empty() || submission.origin.account().is_some();
    let mut pupils = Vec::new();
    for (pupil, listed) in lookup.list.iter().enumerate() {
        if let Some(marked) = &listed.signs.marked
            && marked.source == submission.origin.source
            && marked.made == made
            && (is_known_again || listed.name == identity.name)
        {
            pupils.push(pupil);
        }
    }
    if !pupils.is_empty() && !owner.pupils.iter().eq(&pupils) {
        *owner = Owner {
            pupils: pupils.into_iter().collect(),
            basis: Some(Basis::Id),
            ..Owner::default()
        };
    }
}

fn add_to_listed<'a>(
    rows: &mut [Row<'a>],
    submission: &'a Submission,
    owner: &Owner,
    lookup: &Lookup,
) {
    let source = &submission.origin.source;
    for &pupil in &owner.pupils {
        let row = &mut rows[pupil];
        row.add(submission, owner.basis == Some(Basis::Given));
        if let Some(folder) = &owner.strange_folder {
            row.notes.push(format!(
                "{source} has their name. Check that its folder, {folder}, is not somebody else's."
            ));
        }
        if owner.pupils.len() > 1 || owner.basis == Some(Basis::Group) {
            row.notes
                .push(format!("{source} is the work of their group."));
        } else if let Some(Basis::Name(_, written)) = &owner.basis {
            let twins = lookup.pupils_with_letters_of(written).into_iter();
            let mut twins = twins.map(|twin| &lookup.list[twin].name);
            if let Some(twin) =
                twins.find(|twin| **twin != row.name && names::is_same(written, twin))
            {
                row.notes.push(format!(
                    "{source} spells their name exactly, so it is not taken for the work of {twin}."
                ));
            }
        }
    }
    for &pupil in &owner.candidates {
        note_doubt(&mut rows[pupil], submission);
    }
}

fn note_doubt(row: &mut Row, submission: &Submission) {
    row.has_doubtful_work = true;
    row.notes.push(format!(
        "{} may be theirs. It is in another row, and its code for --give is {}.",
        submission.origin.source,
        submission.code()
    ));
}

fn doubt(submission: &Submission, owner: &Owner, lookup: &Lookup) -> String {
    let source = &submission.origin.source;
    let candidates: Vec<&Listed> = owner
        .candidates
        .iter()
        .map(|&pupil| &lookup.list[pupil])
        .collect();
    let mut names = Vec::new();
    for listed in candidates.iter().take(MOST_CANDIDATES) {
        let has_a_namesake = candidates
            .iter()
            .filter(|other| other.name == listed.name)
            .count()
            > 1;
        match listed.own_id() {
            Some(id) if has_a_namesake => names.push(format!("{} ({id})", listed.name)),
            _ => names.push(listed.name.clone()),
        }
    }
    let doubt = if names.is_empty() {
        format!("{source} is by nobody on the class list.")
    } else if candidates.len() > MOST_CANDIDATES {
        format!("{source} may be by any of {} pupils.", candidates.len())
    } else {
        let mut doubt = format!("{source} may be by {}.", names.join(" or "));
        if names.windows(2).any(|pair| pair[0] == pair[1]) {
            doubt += " Add a column of IDs to the list, to tell them apart.";
        }
        doubt
    };
    format!(
        "{doubt} {WORDS_OF_A_DOUBT}, mark again with --give \"{}=NAME\", and type their whole name or \
         their ID in place of NAME.",
        submission.code()
    )
}

/// Gives the places of each pupil's submissions.
fn group_by_pupil(
    mut unlisted: Vec<usize>,
    submissions: &[Submission],
    identities: &[Identity],
    owners: &[Owner],
) -> Vec<Vec<usize>> {
    // A loose file joins a row only when all the rows that it could join are known.
    unlisted.sort_by_key(|&index| submissions[index].is_loose);
    let piece = |index: usize| (&submissions[index], &identities[index]);
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for index in unlisted {
        // A name that fits two pupils of the list cannot show that two submissions are one pupil's.
        let trusts_name = owners[index].candidates.len() < 2;
        let fits = |group: &Vec<usize>| {
            let account = submissions[index].origin.account();
            let mut accounts = group
                .iter()
                .filter_map(|&other| submissions[other].origin.account());
            let has_other_account =
                accounts.any(|other| account.is_some_and(|account| account.id != other.id));
            let mut others = group.iter();
            !has_other_account
                && others
                    .any(|&other| identity::is_same_pupil(piece(index), piece(other), trusts_name))
        };
        let fitting: Vec<usize> = (0..groups.len())
            .filter(|&group| fits(&groups[group]))
            .collect();
        match fitting[..] {
            [group] => groups[group].push(index),
            _ => groups.push(vec![index]),
        }
    }
    groups
}

/// `rows` must be in order of name.
fn note_shared_names(rows: &mut [Row]) {
    let have_one_name =
        |first: &Row, second: &Row| names::words(&first.name) == names::words(&second.name);
    for group in rows.chunk_by_mut(have_one_name) {
        if group.len() > 1 {
            let sources: Vec<&str> = group
                .iter()
                .map(|row| row.pieces[0].submission.origin.source.as_str())
                .collect();
            let note = format!(
                "{} have this name, but are taken for different pupils. Each has a row.",
                sources.join(" and ")
            );
            group[0].notes.push(note);
        }
    }
}
