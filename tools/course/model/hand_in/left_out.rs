//! What lies in a work folder, and does not go into its hand-in.

use super::label::LABEL;
use super::replays::is_remembered;
use crate::base::file_set::{self, FileSet};
use crate::model::work::Work;

/// `course` and Cargo make these again on any computer. The manifest's crates are named by themselves.
const MADE_AGAIN: [&str; 3] = ["Cargo.toml", "Cargo.lock", "target"];
/// No game needs anything in these.
const KEPT_BY_COURSE: [&str; 4] = ["backups/", "book/", "exercises/", "saves/"];

/// Paths from the work folder. A folder of which nothing is carried is named once, and ends in `/`.
pub fn paths(work: &Work, carried: &FileSet) -> Vec<String> {
    let mut paths = Vec::new();
    for (top, path) in file_set::children(&work.folder) {
        let is_record = path == work.progress_file() || path == work.language_file();
        if MADE_AGAIN.contains(&top.as_str()) || is_record || top == LABEL {
            continue;
        }
        let mut inside = file_set::walk(&work.folder, &top);
        let all = inside.len();
        inside.retain(|(name, _)| !carried.contains_key(name) && !is_remembered(name));
        if path.is_dir() && all > 0 && inside.len() == all {
            paths.push(format!("{top}/"));
        } else {
            paths.extend(inside.into_iter().map(|(name, _)| name));
        }
    }
    paths
}

/// Could a game or a test use what is at this one of [`paths`]?
pub fn may_be_needed(path: &str) -> bool {
    !KEPT_BY_COURSE.contains(&path)
}
