//! Finds the owner of a submission in the class list.

use crate::marking::class_list::Listed;
use crate::marking::intake::Submission;
use crate::marking::names::{self, Likeness};
use std::collections::BTreeSet;

/// The numbers are places in the class list.
pub enum Owner {
    Surely(usize),
    /// It is empty if nobody in the list fits.
    Perhaps(BTreeSet<usize>),
}

/// The places of the pupils whom some names fit best.
#[derive(Default)]
struct Matches {
    sure: BTreeSet<usize>,
    doubtful: BTreeSet<usize>,
}

pub fn owner_of(submission: &Submission, list: &[Listed]) -> Owner {
    let account = submission.origin.account.as_ref();
    if let Some(account) = account {
        let has_account = |pupil: &Listed| pupil.account.as_ref() == Some(&account.id);
        if let Some(index) = list.iter().position(has_account) {
            return Owner::Surely(index);
        }
    }

    let mut candidates = BTreeSet::new();
    for group in names_by_trust(submission) {
        let matches = best_matches(&group, list);
        if matches.sure.len() == 1
            && let Some(&index) = matches.sure.first()
        {
            // Another name may choose among those whom a platform's name fits, but not overrule it.
            let overrules_account =
                account.is_some() && !candidates.is_empty() && !candidates.contains(&index);
            if !overrules_account {
                return Owner::Surely(index);
            }
        }
        candidates.extend(matches.sure);
        candidates.extend(matches.doubtful);
    }
    Owner::Perhaps(candidates)
}

/// The names that a submission has, with the most trusted first. Those in one group must agree.
fn names_by_trust(submission: &Submission) -> Vec<Vec<&str>> {
    let origin = &submission.origin;
    let mut groups = Vec::new();
    // A platform or the teacher gave these.
    if let Some(account) = &origin.account {
        groups.push(vec![account.name.as_str()]);
    }
    for folder in origin.folders.iter().rev() {
        groups.push(vec![folder.as_str()]);
    }
    // The pupil gave these.
    let own_names = [submission.label.name.as_deref(), origin.name.as_deref()];
    groups.push(own_names.into_iter().flatten().collect());
    groups
}

fn best_matches(group: &[&str], list: &[Listed]) -> Matches {
    let mut matches = Matches::default();
    for name in group {
        let likenesses: Vec<Option<Likeness>> =
            list.iter().map(|pupil| likeness(pupil, name)).collect();
        let Some(&best) = likenesses.iter().flatten().min() else {
            continue;
        };
        let best_places = (0..list.len()).filter(|&index| likenesses[index] == Some(best));
        if best == Likeness::Doubtful {
            matches.doubtful.extend(best_places);
        } else {
            matches.sure.extend(best_places);
        }
    }
    matches
}

/// A pupil's ID or address is as good as their name.
fn likeness(pupil: &Listed, name: &str) -> Option<Likeness> {
    for id in &pupil.ids {
        if is_personal_id(id) && id.eq_ignore_ascii_case(name) {
            return Some(Likeness::Same);
        }
    }
    names::likeness(&pupil.name, name)
}

/// The carried columns also hold first names, and sections such as `9B`.
fn is_personal_id(cell: &str) -> bool {
    cell.len() > 2 && (names::has_digit(cell) || cell.contains('@'))
}
