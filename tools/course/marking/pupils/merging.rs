//! Makes one row of the marks from all that one pupil handed in.

use super::identity;
use crate::base::file_set;
use crate::marking::intake::Submission;
use crate::marking::marks::Pupil;
use crate::marking::names;
use crate::model::progress::Progress;
use crate::model::sources;
use crate::model::work::Work;
use anyhow::Result;
use std::cmp::Reverse;
use std::path::Path;

/// `hand-in` keeps an earlier ZIP as `NAME-older-1.zip`.
const SIGN_OF_OLDER_ZIP: &str = "-older-";

/// The greatest is the one to mark. The fields are compared in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Preference {
    can_be_marked: bool,
    is_work_folder: bool,
    upload: Option<u64>,
    date: String,
    has_current_name: bool,
}

impl Preference {
    fn of(submission: &Submission) -> Preference {
        let origin = &submission.origin;
        Preference {
            can_be_marked: submission.work.is_ok(),
            is_work_folder: !submission.is_loose,
            upload: origin.account.as_ref().map(|account| account.upload),
            date: submission.date.clone(),
            has_current_name: !origin.source.contains(SIGN_OF_OLDER_ZIP),
        }
    }
}

/// The newest work folder is marked. Loose programs fill its gaps, and a note tells of all the rest.
pub fn into_pupil(mut submissions: Vec<Submission>) -> Result<Pupil> {
    submissions.sort_by_key(|submission| Reverse(Preference::of(submission)));
    let Some((best, others)) = submissions.split_first() else {
        return Ok(Pupil::default());
    };
    let mut pupil = Pupil {
        name: identity::name_of(best).to_owned(),
        source: best.origin.source.clone(),
        made: best.label.made.clone().unwrap_or_default(),
        progress: Progress::parse(&best.progress).unwrap_or_default(),
        problem: best.work.clone().err(),
        work: best.work.clone().ok(),
        notes: best.notes.clone(),
        ..Pupil::default()
    };
    if let Some(other_name) = name_unlike_account(best) {
        pupil.notes.push(format!(
            "{} was packed under another name, {other_name}.",
            pupil.source
        ));
    }
    for other in others {
        add_other(&mut pupil, other)?;
    }
    Ok(pupil)
}

/// The name in the hand-in, if no word of it is in the name of the account that uploaded it.
fn name_unlike_account(submission: &Submission) -> Option<&str> {
    let account = submission.origin.account.as_ref()?;
    let typed_name = submission.label.name.as_ref()?;
    let account_letters = names::unaccented_words(&account.name).concat();
    let shares_a_word = names::unaccented_words(typed_name)
        .iter()
        .any(|word| account_letters.contains(word));
    if shares_a_word || names::likeness(&account.name, typed_name).is_some() {
        None
    } else {
        Some(typed_name)
    }
}

fn add_other(pupil: &mut Pupil, other: &Submission) -> Result<()> {
    let source = &other.origin.source;
    let folder = match &other.work {
        Ok(folder) => folder,
        Err(problem) => {
            let note = format!("{source} was not marked: {problem}");
            pupil.notes.push(note);
            return Ok(());
        }
    };
    if other.is_loose
        && let Some(work) = &pupil.work
        && has_only_new_programs(folder, work)
    {
        Work::copy_in(work, &file_set::gather(folder, &["src"])?)?;
    } else {
        pupil.notes.push(format!(
            "{source} is taken for an earlier hand-in of theirs, so {} was marked in its place.",
            pupil.source
        ));
    }
    Ok(())
}

fn has_only_new_programs(folder: &Path, work: &Path) -> bool {
    sources::files_in(folder)
        .iter()
        .all(|program| !sources::main_file(work, program).exists())
}
