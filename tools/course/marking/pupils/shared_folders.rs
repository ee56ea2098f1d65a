//! A folder that holds several pupils' work is the class's or the assignment's, and names no pupil.

use crate::marking::intake::Submission;
use crate::marking::names;
use crate::model::sources;
use std::collections::{BTreeMap, BTreeSet};

/// What one folder holds.
#[derive(Default)]
struct Contents {
    /// The owners of work in it whose names are unlike the folder's.
    other_owners: BTreeSet<String>,
    /// The loose programs in it that do not say whose they are.
    unnamed_programs: BTreeSet<String>,
    /// Two loose answers to one exercise are two pupils'.
    has_a_program_twice: bool,
}

impl Contents {
    fn add(&mut self, submission: &Submission, folder: &str) {
        if let Some(owner) = owner_of(submission) {
            if names::likeness(owner, folder).is_none() {
                self.other_owners.insert(names::words(owner).concat());
            }
        } else if let Some(program) = loose_program_of(submission) {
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

/// Takes the names of such folders out of each submission's origin.
pub fn forget(submissions: &mut [Submission]) {
    let mut folders: BTreeMap<String, Contents> = BTreeMap::new();
    for submission in submissions.iter() {
        for folder in &submission.origin.folders {
            let contents = folders.entry(folder.clone()).or_default();
            contents.add(submission, folder);
        }
    }
    for submission in submissions {
        let around = &mut submission.origin.folders;
        around.retain(|folder| !folders[folder].is_shared());
    }
}

/// Whose it is, by all but its folders.
fn owner_of(submission: &Submission) -> Option<&String> {
    if let Some(account) = &submission.origin.account {
        return Some(&account.id);
    }
    let typed_name = submission.label.name.as_ref();
    typed_name.or(submission.origin.name.as_ref())
}

fn loose_program_of(submission: &Submission) -> Option<String> {
    if !submission.is_loose {
        return None;
    }
    let work = submission.work.as_ref().ok()?;
    sources::files_in(work).into_iter().next()
}
