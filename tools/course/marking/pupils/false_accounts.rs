//! `week_3_2027_Ada.zip` only looks like a name that Canvas made.

use crate::marking::intake::Submission;
use crate::marking::names;
use crate::marking::platforms::Platform;
use std::collections::{BTreeMap, BTreeSet};

/// Takes away each such account that has the work of several pupils, and is named like none of them.
pub fn forget(submissions: &mut [Submission]) {
    let mut owners: BTreeMap<(String, String), BTreeSet<String>> = BTreeMap::new();
    for submission in submissions.iter() {
        if let Some(account) = submission.origin.account()
            && account.platform == Platform::Canvas
            && let Some(owner) = owner_of(submission)
        {
            let key = (account.name.clone(), account.id.clone());
            owners
                .entry(key)
                .or_default()
                .insert(names::words(owner).join(" "));
        }
    }
    owners.retain(|(account_name, _), owners| {
        owners.len() > 1
            && !owners
                .iter()
                .any(|owner| names::resembles(account_name, owner))
    });

    for submission in submissions {
        for part in &mut submission.origin.parts {
            if let Some(account) = &part.account
                && owners.contains_key(&(account.name.clone(), account.id.clone()))
            {
                part.text = format!("{}_{}|{}", account.name, account.id, part.text);
                part.account = None;
            }
        }
    }
}

fn owner_of(submission: &Submission) -> Option<&String> {
    let mut parts = submission.origin.parts.iter();
    let own_name = parts.find(|part| part.account.is_some())?.name.as_ref();
    let own_name = own_name.filter(|name| names::looks_like_a_person(name));
    submission.label.name.as_ref().or(own_name)
}
