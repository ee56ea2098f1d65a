//! Whose a submission says that it is, with no class list to go by.
//!
//! Two different names are never one pupil. Where a path could be read in two ways, the work gets a
//! row of its own.

use super::paths;
use super::places::Places;
use crate::marking::intake::{Part, Submission};
use crate::marking::names::{self, has_digit, looks_like_a_person};
use crate::marking::platforms::{Account, Platform};
use std::collections::{BTreeMap, BTreeSet};

pub struct Identity {
    /// What its row is called.
    pub name: String,
    words: Vec<String>,
    /// The path of the outermost folder or file that is its owner's alone.
    place: Option<String>,
    /// Other people's names in its path.
    other_names: Vec<Vec<String>>,
}

/// For each name of a folder or file, the names of the places in which it stands.
type PlacesOfNames = BTreeMap<Vec<String>, BTreeSet<Vec<String>>>;

/// One for each submission.
pub fn of_all(submissions: &[Submission]) -> Vec<Identity> {
    let places = Places::of(submissions);
    let mut places_of_names = PlacesOfNames::new();
    // The folders that hold a folder named like the hand-in in it, with that name.
    let mut rightful_folders = BTreeSet::new();
    for submission in submissions {
        let own_parts = places.own_parts(submission);
        for part in &own_parts {
            let places = places_of_names.entry(words_of(part)).or_default();
            places.insert(words_of(own_parts[0]));
        }
        if let (Some(place), Some(typed_name)) = (own_parts.first(), &submission.label.name)
            && place.is_folder
            && names::likeness(name_of(place), typed_name).is_some()
        {
            rightful_folders.insert((place.parent(), names::words(typed_name)));
        }
    }

    let mut identities = Vec::new();
    for submission in submissions {
        let own_parts = places.own_parts(submission);
        let typed_name = submission.label.name.as_deref();
        let name = if let Some(account) = submission.origin.account() {
            name_of_account(account, typed_name)
        } else if let Some(typed_name) = typed_name {
            // It is a copy if the pupil who made it has another folder beside this one.
            let is_copy = own_parts.first().is_some_and(|place| {
                place.is_folder
                    && names::likeness(name_of(place), typed_name).is_none()
                    && rightful_folders.contains(&(place.parent(), names::words(typed_name)))
            });
            if is_copy {
                name_of(own_parts[0])
            } else {
                fullest_name(typed_name, &own_parts)
            }
        } else {
            let name =
                name_in_path(&own_parts, &places_of_names).unwrap_or(&submission.origin.source);
            &with_folder_if_unclear(name, submission, &places)
        };
        identities.push(Identity {
            name: name.to_owned(),
            words: names::words(name),
            place: own_parts.first().map(|place| place.path.clone()),
            other_names: other_names(submission, name, &places),
        });
    }
    identities
}

fn name_of_account<'a>(account: &'a Account, typed_name: Option<&'a str>) -> &'a str {
    // "Ada Lovelace" reads better than Canvas's `lovelaceada`.
    match typed_name {
        Some(typed_name)
            if account.platform == Platform::Canvas
                && (account.name.is_empty() || names::is_same(&account.name, typed_name)) =>
        {
            typed_name
        }
        _ if account.name.is_empty() => &account.id,
        _ => &account.name,
    }
}

/// The folder "Anna Berg" says more than a pupil who typed "Anna".
fn fullest_name<'a>(typed_name: &'a str, own_parts: &[&'a Part]) -> &'a str {
    for part in own_parts.iter().rev() {
        let name = name_of(part);
        if part.is_folder
            && !names::is_whole(typed_name)
            && names::is_whole(name)
            && !has_digit(name)
            && names::likeness(name, typed_name).is_some()
        {
            return name;
        }
    }
    typed_name
}

fn name_in_path<'a>(own_parts: &[&'a Part], places_of_names: &PlacesOfNames) -> Option<&'a str> {
    let place = own_parts.first()?;
    let mut names = Vec::new();
    for part in own_parts {
        // A name that stands in several pupils' folders is the task's.
        let places = &places_of_names[&words_of(part)];
        if places.len() == 1 || places.contains(&words_of(part)) {
            names.push(name_of(part));
        }
    }
    let persons_name = names.iter().find(|name| looks_like_a_person(name));
    Some(
        persons_name
            .or(names.last())
            .copied()
            .unwrap_or(name_of(place)),
    )
}

/// `Eve Ek/v2` says more than `v2`.
fn with_folder_if_unclear(name: &str, submission: &Submission, places: &Places) -> String {
    let own_place = places
        .own_parts(submission)
        .first()
        .map(|place| &place.path);
    let parts = submission.origin.parts.iter();
    let mut around = parts.take_while(|part| own_place.is_some_and(|place| *place != part.path));
    let folder =
        around.find(|part| !places.holds_everything(part) && looks_like_a_person(name_of(part)));
    match folder {
        Some(folder) if has_digit(name) || name.starts_with(char::is_lowercase) => {
            format!("{}/{name}", name_of(folder))
        }
        _ => name.to_owned(),
    }
}

fn other_names(submission: &Submission, name: &str, places: &Places) -> Vec<Vec<String>> {
    let own_place = places
        .own_parts(submission)
        .first()
        .map(|place| &place.path);
    let has_typed_name = submission.label.name.is_some();
    let mut other_names = Vec::new();
    for part in &submission.origin.parts {
        let is_own_place = Some(&part.path) == own_place;
        // A name that a pupil typed is trusted over those of the class's folders.
        if (is_own_place || !has_typed_name)
            && !places.holds_everything(part)
            && looks_like_a_person(name_of(part))
            && !names::is_same(name_of(part), name)
        {
            other_names.push(words_of(part));
        }
        if is_own_place {
            break;
        }
    }
    other_names
}

fn name_of(part: &Part) -> &str {
    part.name.as_deref().unwrap_or_default()
}

fn words_of(part: &Part) -> Vec<String> {
    names::words(name_of(part))
}

/// With `trusts_name`, it is enough that both have the same whole name.
pub fn is_same_pupil(
    (first, first_identity): (&Submission, &Identity),
    (second, second_identity): (&Submission, &Identity),
    trusts_name: bool,
) -> bool {
    if let (Some(account), Some(other)) = (first.origin.account(), second.origin.account()) {
        return account.id == other.id && account.name == other.name;
    }
    if first_identity.words != second_identity.words
        || first_identity.other_names != second_identity.other_names
        || paths::have_other_ids(first, second, &first_identity.name)
    {
        return false;
    }
    let is_in_one_place =
        first_identity.place.is_some() && first_identity.place == second_identity.place;
    let has_loose_one = first.is_loose || second.is_loose;
    let is_beside_the_other = first.origin.parent() == second.origin.parent();
    // "Revision 1" has two words too.
    let name = &first_identity.name;
    let was_typed = first.label.name.is_some() || second.label.name.is_some();
    let is_whole_name = names::is_whole(name) && (was_typed || !has_digit(name));

    let has_one_name_in_one_place = is_in_one_place && (has_loose_one || !was_typed);
    first.is_from_work_folder_of(second)
        || has_one_name_in_one_place
        || (has_loose_one && is_beside_the_other)
        || (trusts_name && is_whole_name)
}
