//! Chooses `CARGO_MANIFEST_DIR`. The work folder's whole path would show a pupil the names of the
//! teacher's folders, so it is the way up from the files whose includes start with it.

use super::file::File;
use super::includes::Includes;
use super::problem::Problem;
use super::words::Refused;
use std::path::PathBuf;

/// That of `src/bin/game.rs`.
const USUAL_DEPTH: usize = 2;

/// `includes` has one entry for each file.
pub fn choose<'a>(files: &'a [File], includes: &[Includes]) -> Result<PathBuf, Refused<'a>> {
    let mut first_depth = None;
    for (file, found) in files.iter().zip(includes) {
        let Some(place) = &found.path_from_work_folder else {
            continue;
        };
        let depth = file.path.matches('/').count();
        if depth != *first_depth.get_or_insert(depth) {
            return Err((file, Problem::TwoDepths.at(place.clone())));
        }
    }
    let steps_up = vec![".."; first_depth.unwrap_or(USUAL_DEPTH)];
    Ok(steps_up.join("/").into())
}
