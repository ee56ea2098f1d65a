//! Lists the programs that are to be marked.

use crate::base::file_set::{self, FileSet, fingerprint};
use crate::marking::marks::Pupil;
use crate::model::exercise::{self, Exercise};
use crate::model::sources;
use crate::model::work::{PASSED, Work};
use anyhow::Result;
use std::collections::BTreeSet;
use std::path::Path;

/// One program of one pupil.
pub struct Job<'a> {
    /// The pupil's place in the class.
    pub pupil: usize,
    pub work: Work,
    pub name: String,
    /// `None` for a game of the pupil's own.
    pub exercise: Option<&'a Exercise>,
    pub assets_fingerprint: String,
    /// Their progress says that they have checked it.
    pub was_checked: bool,
}

/// Each answer to an exercise of `set`, and each game of a pupil's own. `all` is the whole course.
pub fn of_class<'a>(
    class: &[Pupil],
    set: &'a [Exercise],
    all: &[Exercise],
) -> Result<Vec<Job<'a>>> {
    let mut jobs = Vec::new();
    for (index, pupil) in class.iter().enumerate() {
        let Some(folder) = &pupil.work else {
            continue;
        };
        let assets_fingerprint = fingerprint(file_set::gather(folder, &["assets"])?);
        for name in program_names(folder, set) {
            let work = Work::copy_in(folder, &FileSet::new())?;
            let set_exercise = set.iter().find(|exercise| exercise.id == name);
            if set_exercise.is_none() && is_answer(&work, &name, all) {
                // It answers an exercise that is not being marked.
                continue;
            }
            let exercise = set_exercise.filter(|exercise| !is_own_game(&work, exercise));
            jobs.push(Job {
                pupil: index,
                was_checked: pupil.progress.record(&name).tries > 0,
                work,
                name,
                exercise,
                assets_fingerprint: assets_fingerprint.clone(),
            });
        }
    }
    Ok(jobs)
}

/// An exercise that once passed counts even if its file is gone.
fn program_names(folder: &Path, set: &[Exercise]) -> BTreeSet<String> {
    let mut names: BTreeSet<String> = sources::programs_in(folder).into_iter().collect();
    for (id, _path) in file_set::children(&folder.join(PASSED)) {
        if set.iter().any(|exercise| exercise.id == id) {
            names.insert(id);
        }
    }
    names
}

/// A pupil may have given a game this name before the course had such an exercise.
fn is_own_game(work: &Work, exercise: &Exercise) -> bool {
    work.source(&exercise.id).exists() && !work.has_started(exercise)
}

fn is_answer(work: &Work, name: &str, exercises: &[Exercise]) -> bool {
    exercise::find(exercises, name).is_ok_and(|exercise| work.has_started(exercise))
}
