//! Finds the work among whatever was zipped around it.

use super::label::LABEL;
use crate::base::tree::Node;
use crate::model::course::MARKER_FILE;
use anyhow::Result;

/// How many folders may stand around the work.
const DEEPEST: usize = 6;

/// Some pupils zip their whole course, with the work inside it. In a ZIP of release 0.1, this
/// file stands in place of `MARKER_FILE`.
const FIRST_MARKER_FILE: &str = "src/bin/course/main.rs";

/// Is this a hand-in or a work folder? A copy of the course has a `src/bin` too.
pub fn is_work(folder: &Node) -> bool {
    (folder.get(LABEL).is_some() || folder.get("src/bin").is_some()) && !is_course(folder)
}

/// Is this a copy of the course, of any release?
pub fn is_course(folder: &Node) -> bool {
    folder.get(MARKER_FILE).is_some() || folder.get(FIRST_MARKER_FILE).is_some()
}

pub fn work_folders_in(top: &Node) -> Result<Vec<Node>> {
    let mut found = Vec::new();
    search(top, 0, &mut found)?;
    Ok(found)
}

fn search(node: &Node, depth: usize, found: &mut Vec<Node>) -> Result<()> {
    if is_work(node) {
        found.push(node.clone());
    } else if is_course(node) {
        if let Some(work) = node.get("work") {
            search(&work, depth + 1, found)?;
        }
    } else if node.is_folder() && depth < DEEPEST {
        for (_, child) in node.children()? {
            search(&child, depth + 1, found)?;
        }
    }
    Ok(())
}
