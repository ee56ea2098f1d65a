//! Finds every submission in a folder or a download, and accounts for every other file.

mod limits;
mod opening_comment;
mod origin;
mod program_names;
mod search;
mod submission;
mod unpacking;

use crate::base::tree::Node;
use crate::model::exercise::Exercise;
use anyhow::Result;
pub use origin::{Origin, Part};
use search::Search;
use std::path::Path;
pub use submission::Submission;

pub struct Intake {
    pub pieces: Vec<Submission>,
    /// Files that are no work. A pupil may have handed in nothing else.
    pub other_files: Vec<Submission>,
}

impl Intake {
    /// Copies the work into `scratch`. An `Err` is the machine's fault, or a limit of the whole class.
    pub fn of(path: &Path, exercises: &[Exercise], scratch: &Path) -> Result<Intake> {
        let path = path.canonicalize()?;
        let mut search = Search::new(exercises, scratch);
        let top = Node::Disk(path.clone());
        search.visit(&file_name(&path), &top, Origin::default())?;

        // The name of `path` is the class's, unless it holds just one pupil's work.
        let mut submissions = search.submissions;
        let is_one_hand_in = submissions.len() == 1 && !submissions[0].is_loose;
        for submission in &mut submissions {
            if is_one_hand_in || submission.origin.source.is_empty() {
                name_after(&path, &mut submission.origin);
            }
        }
        for file in &mut search.other_files {
            if file.origin.source.is_empty() {
                file.origin.source = file_name(&path);
            }
        }
        Ok(Intake {
            pieces: submissions,
            other_files: search.other_files,
        })
    }
}

/// Fills the gaps in an origin from the path that the teacher gave.
fn name_after(path: &Path, origin: &mut Origin) {
    let top = Origin::default().child(&file_name(path), path.is_dir());
    if origin.source.is_empty() || !path.is_dir() {
        origin.source = top.source.clone();
    }
    let is_named = |parts: &[Part]| parts.iter().any(Part::names_somebody);
    if is_named(&origin.parts) && top.account().is_none() {
        return;
    }
    let mut around = top.parts;
    // In `Ada/work`, the name is one folder up.
    if !is_named(&around)
        && let Some(parent) = path.parent()
    {
        around = Origin::default().child(&file_name(parent), true).parts;
    }
    origin.parts.splice(..0, around);
}

fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}
