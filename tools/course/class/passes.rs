//! What a pupil's folder remembers of their passes, for exercises that the teacher may replace.

use crate::base::file_set::{self, FileSet, fingerprint};
use crate::base::files;
use crate::model::progress::Progress;
use crate::model::sources::source_of;
use crate::model::work::{PASSED, Work};
use anyhow::Result;
use std::collections::BTreeMap;
use std::path::PathBuf;

/// No pupil can write a file whose name starts with a dot.
const FILE: &str = ".passes.json";

/// By the ID of each exercise that once passed: the version against which it was last played.
pub type Versions = BTreeMap<String, String>;

/// A damaged file counts as empty, so the passes are played again.
pub fn versions(work: &Work) -> Versions {
    let text = files::read_text(&work.folder.join(FILE)).unwrap_or_default();
    serde_json::from_str(&text).unwrap_or_default()
}

pub fn note_version(work: &Work, id: &str, version: &str) -> Result<()> {
    let _lock = work.lock()?;
    let mut all = versions(work);
    all.insert(id.to_owned(), version.to_owned());
    files::write(&work.folder.join(FILE), serde_json::to_string_pretty(&all)?)
}

/// The IDs of the exercises that passed in another version, and do not in this one.
pub fn outdated(work: &Work, progress: &Progress) -> Vec<String> {
    let ids = versions(work).into_keys();
    ids.filter(|id| !progress.record(id).passed).collect()
}

/// The answer that passed last, with the paths that it had then.
pub fn latest_answer(work: &Work, id: &str) -> Result<Option<FileSet>> {
    answer_in(work.folder.join(PASSED).join(id), id)
}

/// Copies that answer to `backups`, where no later pass takes its place.
pub fn back_up_latest_answer(work: &Work, id: &str) -> Result<()> {
    let _lock = work.lock()?;
    let Some(answer) = latest_answer(work, id)? else {
        return Ok(());
    };
    let folder = backups(work, id).join(fingerprint(&answer));
    for (path, bytes) in &answer {
        files::write(&folder.join(path.trim_start_matches("src/bin/")), bytes)?;
    }
    Ok(())
}

/// Every answer that has passed some version. The latest comes first.
pub fn all_answers(work: &Work, id: &str) -> Result<Vec<FileSet>> {
    let mut answers = Vec::from_iter(latest_answer(work, id)?);
    for (_, folder) in file_set::children(&backups(work, id)) {
        let answer = answer_in(folder, id)?;
        answers.extend(answer.filter(|answer| !answers.contains(answer)));
    }
    Ok(answers)
}

fn backups(work: &Work, id: &str) -> PathBuf {
    work.folder.join("backups").join(PASSED).join(id)
}

/// `folder` stands for `src/bin`.
fn answer_in(folder: PathBuf, id: &str) -> Result<Option<FileSet>> {
    let mut answer = FileSet::new();
    // Each of these paths starts with a slash.
    for (path, bytes) in file_set::gather(&folder, &[""])? {
        answer.insert(format!("src/bin{path}"), bytes);
    }
    Ok(source_of(&answer, id).is_some().then_some(answer))
}
