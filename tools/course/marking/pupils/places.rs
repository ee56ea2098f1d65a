//! Tells the folders of the class from those of one pupil, with no class list to go by.

use crate::marking::intake::{Part, Submission};
use crate::marking::names;
use crate::model::sources;
use std::collections::{BTreeMap, BTreeSet};

pub struct Places {
    submission_count: usize,
    /// By their paths.
    folders: BTreeMap<String, Contents>,
}

/// What one folder or ZIP holds.
#[derive(Default)]
struct Contents {
    submission_count: usize,
    /// The owners of work in it whose names are unlike the folder's.
    other_owners: BTreeSet<String>,
    /// The loose programs that lie directly in it, and do not say whose they are.
    unnamed_programs: BTreeSet<String>,
    /// Two loose answers to one exercise are two pupils'.
    has_a_program_twice: bool,
}

impl Places {
    pub fn of(submissions: &[Submission]) -> Places {
        let mut folders: BTreeMap<String, Contents> = BTreeMap::new();
        for submission in submissions {
            for (index, part) in submission.origin.parts.iter().enumerate() {
                let contents = folders.entry(part.path.clone()).or_default();
                contents.add(submission, index);
            }
        }
        Places {
            submission_count: submissions.len(),
            folders,
        }
    }

    /// The parts of its path that could be its owner's name, outermost first.
    pub fn own_parts<'a>(&self, submission: &'a Submission) -> Vec<&'a Part> {
        let parts = &submission.origin.parts;
        let last_shared = parts
            .iter()
            .rposition(|part| self.folders[&part.path].is_shared());
        let own = &parts[last_shared.map_or(0, |index| index + 1)..];
        own.iter().filter(|part| part.name.is_some()).collect()
    }

    pub fn holds_everything(&self, part: &Part) -> bool {
        self.folders[&part.path].submission_count == self.submission_count
    }
}

impl Contents {
    fn add(&mut self, submission: &Submission, index: usize) {
        self.submission_count += 1;
        let parts = &submission.origin.parts;
        let Some(folder_name) = &parts[index].name else {
            return;
        };
        if let Some(owner) = owner_below(submission, index) {
            if names::likeness(owner, folder_name).is_none() {
                self.other_owners.insert(names::words(owner).join(" "));
            }
        } else if index + 2 == parts.len()
            && let Some(program) = loose_program_of(submission)
        {
            let is_new = self.unnamed_programs.insert(program);
            if !is_new {
                self.has_a_program_twice = true;
            }
        }
    }

    fn is_shared(&self) -> bool {
        let mut owners = self.other_owners.len();
        if !self.unnamed_programs.is_empty() {
            owners += 1;
        }
        owners > 1 || self.has_a_program_twice
    }
}

/// Whose it is, by all but this part of its path and those around it.
fn owner_below(submission: &Submission, index: usize) -> Option<&String> {
    let below = &submission.origin.parts[index + 1..];
    if let Some(account) = below.iter().find_map(|part| part.account.as_ref()) {
        return Some(&account.id);
    }
    let next_name = below.iter().find_map(|part| part.name.as_ref());
    submission.label.name.as_ref().or(next_name)
}

fn loose_program_of(submission: &Submission) -> Option<String> {
    if !submission.is_loose {
        return None;
    }
    let work = submission.work.as_ref().ok()?;
    sources::files_in(work).into_iter().next()
}
