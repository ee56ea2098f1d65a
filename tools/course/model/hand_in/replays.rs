//! The replays of a hand-in. A learner's tests may play them.

use crate::base::tree::Node;
use anyhow::Result;

const FOLDER: &str = "replays";
/// What `check` and `watch` remember there is of no use on another computer.
const REMEMBERED_ENDINGS: [&str; 3] = [".notice", ".window", ".watch.replay"];

/// By their paths from the work folder. A link is left out.
pub fn carried_from(work_folder: &Node) -> Result<Vec<(String, Node)>> {
    let Some(folder) = work_folder.get(FOLDER) else {
        return Ok(Vec::new());
    };
    let mut found = folder.files(FOLDER)?;
    found.retain(|(name, file)| {
        name.ends_with(".replay") && !is_remembered(name) && !file.is_link()
    });
    Ok(found)
}

pub fn is_remembered(path: &str) -> bool {
    path.split('/').next() == Some(FOLDER)
        && REMEMBERED_ENDINGS
            .iter()
            .any(|ending| path.ends_with(ending))
}
