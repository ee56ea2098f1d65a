//! Decides whose each submission is. A doubt is shown, and never settled by a guess.

mod identity;
mod matching;
mod merging;
mod shared_folders;

use super::class_list::{ClassList, Listed};
use super::intake::Submission;
use super::marks::Pupil;
use super::names;
use anyhow::Result;
use matching::Owner;

/// What has been found for one pupil of the class list.
#[derive(Default)]
struct ListedWork {
    submissions: Vec<Submission>,
    /// The sources of other submissions, which may be theirs too.
    doubtful_sources: Vec<String>,
}

/// The submissions of one pupil who was not surely found in the class list.
struct UnlistedWork {
    submissions: Vec<Submission>,
    /// The names in the list that may be theirs.
    possible_names: Vec<String>,
}

/// The pupils of the list in its order, and then everyone else in order of name.
pub fn gather(mut submissions: Vec<Submission>, list: &ClassList) -> Result<Vec<Pupil>> {
    shared_folders::forget(&mut submissions);
    let mut listed: Vec<ListedWork> = Vec::new();
    listed.resize_with(list.pupils.len(), ListedWork::default);
    let mut unlisted = Vec::new();
    for submission in submissions {
        match matching::owner_of(&submission, &list.pupils) {
            Owner::Surely(index) => listed[index].submissions.push(submission),
            Owner::Perhaps(indexes) => {
                let mut possible_names = Vec::new();
                for index in indexes {
                    let source = submission.origin.source.clone();
                    listed[index].doubtful_sources.push(source);
                    possible_names.push(list.pupils[index].name.clone());
                }
                add_unlisted(&mut unlisted, submission, possible_names);
            }
        }
    }

    let mut class = Vec::new();
    for (entry, work) in list.pupils.iter().zip(listed) {
        class.push(listed_pupil(entry, work)?);
    }
    let mut others = Vec::new();
    for work in unlisted {
        others.push(unlisted_pupil(work, list)?);
    }
    others.sort_by_cached_key(|pupil| {
        let name = pupil.name.to_lowercase();
        (name, pupil.made.clone(), pupil.source.clone())
    });
    note_shared_names(&mut others);
    class.append(&mut others);
    Ok(class)
}

fn add_unlisted(all: &mut Vec<UnlistedWork>, submission: Submission, possible_names: Vec<String>) {
    // A name that fits two pupils of the list cannot show that two submissions are one pupil's.
    let trusts_name = possible_names.len() < 2;
    for work in all.iter_mut() {
        if identity::is_same_pupil(&work.submissions[0], &submission, trusts_name) {
            work.submissions.push(submission);
            return;
        }
    }
    all.push(UnlistedWork {
        submissions: vec![submission],
        possible_names,
    });
}

fn listed_pupil(entry: &Listed, work: ListedWork) -> Result<Pupil> {
    let mut pupil = merging::into_pupil(work.submissions)?;
    pupil.name = entry.name.clone();
    pupil.listed = Some(entry.clone());
    if !pupil.has_handed_in() {
        pupil.is_in_doubt = !work.doubtful_sources.is_empty();
        let problem = if work.doubtful_sources.is_empty() {
            "handed in nothing"
        } else {
            "no hand-in is surely theirs"
        };
        pupil.problem = Some(problem.to_owned());
    }
    for source in work.doubtful_sources {
        let note = format!("{source} may be theirs. It has a row of its own.");
        pupil.notes.push(note);
    }
    Ok(pupil)
}

fn unlisted_pupil(work: UnlistedWork, list: &ClassList) -> Result<Pupil> {
    let mut pupil = merging::into_pupil(work.submissions)?;
    if list.pupils.is_empty() {
        return Ok(pupil);
    }
    let source = &pupil.source;
    let doubt = if work.possible_names.is_empty() {
        format!("{source} is by nobody on the class list.")
    } else {
        format!("{source} may be by {}.", work.possible_names.join(" or "))
    };
    let advice = "To say whose it is, put it in a folder that has their whole name or their ID.";
    pupil.notes.push(format!("{doubt} {advice}"));
    Ok(pupil)
}

/// `pupils` must be in order of name.
fn note_shared_names(pupils: &mut [Pupil]) {
    let have_one_name =
        |first: &Pupil, second: &Pupil| names::words(&first.name) == names::words(&second.name);
    for group in pupils.chunk_by_mut(have_one_name) {
        if group.len() > 1 {
            let sources: Vec<&str> = group.iter().map(|pupil| pupil.source.as_str()).collect();
            let note = format!(
                "{} have this name, but are taken for different pupils. Each has a row.",
                sources.join(" and ")
            );
            group[0].notes.push(note);
        }
    }
}
