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
use crate::model::hand_in::tidy_name;
use anyhow::Result;
use origin::Origin;
use search::Search;
use std::path::Path;
pub use submission::Submission;

pub struct Intake {
    pub pieces: Vec<Submission>,
    /// A sentence about each file that is nobody's work.
    pub notices: Vec<String>,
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
        Ok(Intake {
            pieces: submissions,
            notices: search.notices,
        })
    }
}

/// Fills the gaps in an origin from the path that the teacher gave.
fn name_after(path: &Path, origin: &mut Origin) {
    let top = Origin::default().child(&file_name(path), path.is_dir());
    if origin.source.is_empty() || !path.is_dir() {
        origin.source = top.source;
    }
    if origin.account.is_none() {
        origin.account = top.account;
    }
    if origin.name.is_none() && origin.folders.is_empty() {
        // In `Ada/work`, the name is one folder up.
        let parent = path.parent().and_then(Path::file_name);
        let parent = parent.map(|name| tidy_name(&name.to_string_lossy()));
        origin.name = top.name.or(parent);
    }
}

fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}
