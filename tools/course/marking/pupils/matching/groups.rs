//! Finds the name of a group in a path. A class or a section has a name too, and hands in no work.

use super::reading::{Reading, Sign};
use super::survey::{Readings, Survey};
use crate::marking::intake::Submission;
use std::collections::BTreeSet;

/// A larger group is a class or a section.
const LARGEST_TEAM: usize = 8;

/// A small group whose name stands in a path.
#[derive(Default)]
pub struct Team {
    pub members: BTreeSet<usize>,
    /// No pupil's name stands anywhere in its folder.
    pub is_only_name: bool,
}

/// It has no members if the path has none, or if the work lies in one pupil's own folder.
pub fn team_in(submission: &Submission, readings: &Readings, survey: &Survey) -> Team {
    let parts = submission.origin.parts.iter().zip(&readings.parts);
    let is_only_a_name = |reading: &Reading| {
        let mut hits = reading.hits.iter();
        hits.any(|hit| hit.is_name_or_login() && hit.span.len() == reading.tokens.len())
    };
    if parts
        .clone()
        .any(|(part, reading)| part.is_folder && is_only_a_name(reading))
    {
        return Team::default();
    }
    for (part, reading) in parts {
        let members = members_of_group_in(reading);
        let pupils_inside = survey.pupils_in(part);
        if (1..=LARGEST_TEAM).contains(&members.len())
            && !survey.holds_everything(part)
            && pupils_inside.len() <= 1
            && pupils_inside.is_subset(&members)
        {
            return Team {
                members,
                is_only_name: pupils_inside.is_empty(),
            };
        }
    }
    Team::default()
}

/// The whole text must be the group's name.
pub fn members_of_group_named(reading: &Reading) -> BTreeSet<usize> {
    let hits = reading.hits.iter();
    hits.filter(|hit| hit.sign == Sign::Group && hit.span.len() == reading.tokens.len())
        .map(|hit| hit.pupil)
        .collect()
}

/// The group's name must be the whole text, or be set apart in it by more than a space.
fn members_of_group_in(reading: &Reading) -> BTreeSet<usize> {
    let is_apart = |index: usize| {
        let gap = reading
            .tokens
            .get(index)
            .map(|token| token.gap_before.as_str());
        index == 0 || !matches!(gap, Some("" | " " | "-"))
    };
    let mut hits = reading.hits.iter().filter(|hit| {
        hit.sign == Sign::Group && reading.written(&hit.span).contains(char::is_alphabetic)
    });
    let Some(first) = hits.find(|hit| is_apart(hit.span.start) && is_apart(hit.span.end)) else {
        return BTreeSet::new();
    };
    let others = hits.filter(|hit| hit.span == first.span);
    others.chain([first]).map(|hit| hit.pupil).collect()
}
