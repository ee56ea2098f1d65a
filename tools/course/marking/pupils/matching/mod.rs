//! Finds the owner of each submission in the class list, by the list's own cells.
//!
//! Nothing here knows a platform or a language. `docs/class-lists.md` gives the rules.

mod claim;
mod contradictions;
mod gifts;
mod groups;
mod lookup;
mod namesakes;
mod path;
mod reading;
mod slots;
mod survey;

pub use claim::Basis;
pub use gifts::Gift;
pub use lookup::Lookup;
pub use path::Owner;

use crate::marking::intake::Submission;
use anyhow::Result;
use claim::Claims;
use survey::{Readings, Survey};

/// One for each submission. An `Err` is a mistake in a gift.
pub fn owners_of(
    submissions: &[Submission],
    lookup: &Lookup,
    gifts: &[Gift],
) -> Result<Vec<Owner>> {
    let mut readings = Vec::new();
    for submission in submissions {
        readings.push(Readings::of(submission, lookup));
    }
    let survey = &Survey::of(submissions, &readings, lookup);
    let claims = Claims { lookup, survey };

    let mut owners = Vec::new();
    for (submission, readings) in submissions.iter().zip(&readings) {
        owners.push(path::owner_of(submission, readings, &claims));
    }
    gifts::apply(gifts, submissions, lookup, &mut owners)?;
    namesakes::separate(submissions, &mut owners);
    Ok(owners)
}
