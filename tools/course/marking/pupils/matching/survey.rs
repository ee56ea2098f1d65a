//! What only the whole download can tell: which folders and words are the class's, and no pupil's.

use super::lookup::Lookup;
use super::reading::{Reading, Sign};
use super::slots::Slot;
use crate::marking::class_list::is_short;
use crate::marking::intake::{Part, Submission};
use crate::marking::names;
use crate::marking::platforms::Account;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;

/// Everything that is written on one submission.
pub struct Readings {
    /// One for each part of its path.
    pub parts: Vec<Reading>,
    /// The name that the pupil typed into their hand-in. It may be empty.
    pub typed_name: Reading,
}

#[derive(Default)]
pub struct Survey {
    submission_count: usize,
    /// By the folder's path.
    folders: HashMap<String, Folder>,
    /// The paths of folders that have a folder with a pupil's name directly in them.
    parents_of_pupils: HashSet<String>,
    /// For a word or a phrase, the different names and numbers that it stands beside.
    neighbours: HashMap<String, BTreeSet<String>>,
    /// Where the platform writes each pupil's ID.
    slots: BTreeSet<Slot>,
    /// For each account that has a listed name, whether it has that pupil's number too.
    accounts: HashMap<String, bool>,
}

#[derive(Default)]
struct Folder {
    submission_count: usize,
    /// Those whose names stand below it.
    pupils: BTreeSet<usize>,
    /// Those whose long numbers stand below it.
    numbered_pupils: BTreeSet<usize>,
}

impl Readings {
    pub fn of(submission: &Submission, lookup: &Lookup) -> Readings {
        let parts = submission.origin.parts.iter();
        Readings {
            parts: parts.map(|part| lookup.read(&part.text)).collect(),
            typed_name: lookup.read(submission.label.name.as_deref().unwrap_or_default()),
        }
    }

    /// From this part inwards, and then the typed name.
    pub fn from(&self, part: usize) -> impl Iterator<Item = &Reading> {
        self.parts.iter().skip(part).chain([&self.typed_name])
    }
}

impl Survey {
    pub fn of(submissions: &[Submission], readings: &[Readings], lookup: &Lookup) -> Survey {
        let mut survey = Survey {
            submission_count: submissions.len(),
            ..Survey::default()
        };
        for (submission, readings) in submissions.iter().zip(readings) {
            let mut pupil_below = first_pupil(&readings.typed_name);
            let mut number_below = None;
            for (part, reading) in submission.origin.parts.iter().zip(&readings.parts).rev() {
                let folder = survey.folders.entry(part.path.clone()).or_default();
                folder.submission_count += 1;
                folder.pupils.extend(pupil_below);
                folder.numbered_pupils.extend(number_below);
                let mut numbers = reading.hits.iter().filter(|hit| hit.sign == Sign::Number);
                let number = numbers.find(|hit| !is_short(reading.written(&hit.span)));
                number_below = number.map(|hit| hit.pupil).or(number_below);

                let account = part.account.as_ref();
                let in_account =
                    account.and_then(|account| first_pupil(&lookup.read(&account.name)));
                if let Some(pupil) = in_account.or(first_pupil(reading)) {
                    pupil_below = Some(pupil);
                    if part.is_folder {
                        survey.parents_of_pupils.insert(part.parent().to_owned());
                    }
                }
                if let Some(account) = account
                    && in_account.is_some()
                {
                    survey.note_account(account, lookup);
                }
                survey.note_neighbours(reading);
                survey.slots.extend(Slot::all_in(reading));
            }
        }
        survey
    }

    fn note_account(&mut self, account: &Account, lookup: &Lookup) {
        let numbered = lookup.pupils_with_number(&account.id);
        let hits = lookup.read(&account.name).hits;
        let has_their_number = hits
            .iter()
            .any(|hit| hit.is_name_or_login() && numbered.contains(&hit.pupil));
        self.accounts.insert(account.id.clone(), has_their_number);
    }

    fn note_neighbours(&mut self, reading: &Reading) {
        for hit in &reading.hits {
            let cell = key_of(reading.written(&hit.span));
            let mut neighbours = Vec::new();
            if hit.likeness().is_some() {
                neighbours.extend(hit.span.start.checked_sub(1).map(|index| index..index + 1));
                if hit.span.end < reading.tokens.len() {
                    neighbours.push(hit.span.end..hit.span.end + 1);
                }
            } else if hit.sign == Sign::Number && !is_short(&cell) {
                neighbours = phrases_beside(reading, &hit.span);
            }
            for span in neighbours {
                let cells = self.neighbours.entry(key_of(reading.written(&span)));
                cells.or_default().insert(cell.clone());
            }
        }
    }

    /// Does it stand beside the names or numbers of several pupils, as a task's name does?
    pub fn is_common(&self, words: &str) -> bool {
        let cells = self.neighbours.get(&key_of(words));
        cells.is_some_and(|cells| cells.len() > 1)
    }

    /// Does an ID that is not on the list stand where other paths have one that is?
    pub fn has_unknown_id(&self, reading: &Reading) -> bool {
        self.slots.iter().any(|slot| slot.has_unknown_id(reading))
    }

    /// The pupils whose names stand below this part.
    pub fn pupils_in(&self, part: &Part) -> &BTreeSet<usize> {
        &self.folders[&part.path].pupils
    }

    pub fn holds_everything(&self, part: &Part) -> bool {
        self.folders[&part.path].submission_count == self.submission_count
    }

    pub fn holds_several_pupils(&self, part: &Part) -> bool {
        let folder = &self.folders[&part.path];
        folder.pupils.len() > 1 || folder.numbered_pupils.len() > 1
    }

    /// Are the list's numbers the platform's own? Then an account with another is not on the list.
    pub fn has_accounts_of_list(&self) -> bool {
        let with_their_number = self.accounts.values().filter(|has_it| **has_it).count();
        with_their_number > 0 && with_their_number * 2 >= self.accounts.len()
    }

    pub fn lies_among_pupils_folders(&self, part: &Part) -> bool {
        part.is_folder && self.parents_of_pupils.contains(part.parent())
    }
}

/// The phrases on each side of a number, past any other numbers.
pub fn phrases_beside(reading: &Reading, number: &Range<usize>) -> Vec<Range<usize>> {
    let phrases = reading.phrases();
    let before = phrases.iter().rfind(|phrase| phrase.end <= number.start);
    let after = phrases.iter().find(|phrase| phrase.start >= number.end);
    before.into_iter().chain(after).cloned().collect()
}

fn first_pupil(reading: &Reading) -> Option<usize> {
    let hit = reading.hits.iter().find(|hit| hit.is_name_or_login())?;
    Some(hit.pupil)
}

fn key_of(words: &str) -> String {
    names::unaccented_words(words).join(" ")
}
