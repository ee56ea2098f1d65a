//! Two people may both fit one row of the list, if only one of them is on it.

use super::claim::Basis;
use super::path::Owner;
use crate::marking::intake::{Part, Submission};
use crate::marking::names::{self, Likeness};
use crate::marking::pupils::paths;
use std::collections::BTreeMap;
use std::mem;

/// Of two pieces that cannot be one pupil's, the row keeps the one that fits better, or neither.
pub fn separate(submissions: &[Submission], owners: &mut [Owner]) {
    let mut rows: BTreeMap<usize, Vec<(usize, &Basis)>> = BTreeMap::new();
    for (index, owner) in owners.iter().enumerate() {
        if let (Some(&pupil), Some(basis)) = (owner.pupils.first(), &owner.basis)
            && !matches!(basis, Basis::Given | Basis::Group)
        {
            rows.entry(pupil).or_default().push((index, basis));
        }
    }

    let mut doubtful = Vec::new();
    for pieces in rows.values() {
        for &(index, basis) in pieces {
            let has_a_rival = pieces.iter().any(|&(other, other_basis)| {
                are_two_pupils(
                    (&submissions[index], basis),
                    (&submissions[other], other_basis),
                ) && !fits_better(basis, other_basis)
            });
            if has_a_rival {
                doubtful.push(index);
            }
        }
    }
    for index in doubtful {
        let owner = &mut owners[index];
        owner.candidates.append(&mut mem::take(&mut owner.pupils));
        owner.basis = None;
    }
}

fn fits_better(basis: &Basis, other: &Basis) -> bool {
    match (basis, other) {
        (Basis::Name(likeness, _), Basis::Name(other_likeness, _)) => likeness < other_likeness,
        _ => basis < other,
    }
}

fn are_two_pupils(first: (&Submission, &Basis), second: (&Submission, &Basis)) -> bool {
    let ((first, first_basis), (second, second_basis)) = (first, second);
    if let (Some(account), Some(other)) = (first.origin.account(), second.origin.account()) {
        return account.id != other.id;
    }
    let (Basis::Name(_, name), Basis::Name(_, other_name)) = (first_basis, second_basis) else {
        return false;
    };
    if lie_in_two_pupils_folders(first, second, name) || paths::have_other_ids(first, second, name)
    {
        return true;
    }
    if names::words(name).concat() == names::words(other_name).concat() {
        return false;
    }
    // One pupil often spells their name another way in a file's name than in a hand-in.
    let is_named_by_file = |piece: &Submission, name: &str| {
        let file = piece.origin.parts.last();
        piece.is_loose && file.is_some_and(|file| file.text.contains(name))
    };
    let is_excused = first.is_from_work_folder_of(second)
        || is_named_by_file(first, name) != is_named_by_file(second, other_name);
    !is_excused || !names::is_same(name, other_name)
}

/// As `Anna Berg/Anna.zip` and `Anna Chen/Anna.zip` do, if the list has only "Anna".
fn lie_in_two_pupils_folders(first: &Submission, second: &Submission, name: &str) -> bool {
    let is_longer_name = |part: &Part| {
        part.is_folder
            && names::looks_like_a_person(&part.text)
            && names::likeness(&part.text, name) == Some(Likeness::Doubtful)
    };
    let mut parts = first.origin.parts.iter().zip(&second.origin.parts);
    let Some((part, other)) = parts.find(|(part, other)| part.path != other.path) else {
        return false;
    };
    part.is_folder && other.is_folder && (is_longer_name(part) || is_longer_name(other))
}
