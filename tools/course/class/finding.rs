//! Tells a served class's folder from any other.

use super::folder::ClassFolder;
use crate::base::tree::Node;
use crate::model::hand_in::{self, HandIn, LABEL, Label};
use std::path::{Path, PathBuf};

/// How many folders may stand around a class's folder, with nothing else in them.
const DEEPEST: usize = 6;

/// The class that a path on the disk names.
pub struct Found {
    pub class: ClassFolder,
    /// The work folder that the path names, if it is only one pupil's.
    pub one_pupil: Option<PathBuf>,
}

/// `path` has no links in it. It may be the class's folder, a folder around that, its `pupils`, or
/// one pupil's folder.
pub fn on_disk(path: &Path) -> Option<Found> {
    let top = Node::Disk(path.to_owned());
    // A class around the path comes first, so that no pupil's files are taken for a class.
    let mut one_pupil = None;
    let folder = if let Some(class) = path.parent().and_then(class_that_keeps_work_in)
        && hand_in::is_work(&top)
    {
        one_pupil = Some(path.to_owned());
        class
    } else if let Some(class) = class_that_keeps_work_in(path)
        && path.ends_with("pupils")
    {
        class
    } else {
        let mut class = path.to_owned();
        class.extend(way_to_class(&top)?);
        class
    };
    Some(Found {
        class: ClassFolder { path: folder },
        one_pupil,
    })
}

fn class_that_keeps_work_in(folder: &Path) -> Option<PathBuf> {
    let class = folder.parent()?.to_owned();
    let holds_work = folder.ends_with("pupils") || folder.ends_with("removed");
    (holds_work && is_class(&Node::Disk(class.clone()))).then_some(class)
}

/// The folders that lead from `top` to a class's folder, if nothing lies beside them.
pub fn way_to_class(top: &Node) -> Option<Vec<String>> {
    let mut names = Vec::new();
    let mut node = top.clone();
    while !is_class(&node) {
        let [(name, child)] = <[_; 1]>::try_from(node.children().ok()?).ok()?;
        if names.len() == DEEPEST {
            return None;
        }
        names.push(name);
        node = child;
    }
    Some(names)
}

/// The roll is in a hidden folder, which a copy may lack. The pupils' labels then tell.
fn is_class(folder: &Node) -> bool {
    folder
        .get(".class")
        .is_some_and(|private| private.is_folder())
        || count_pupils(folder) > 0
}

/// How many folders of `pupils` a server has made. Its labels, unlike a hand-in's, have no time.
pub fn count_pupils(folder: &Node) -> usize {
    let Some(Ok(children)) = folder.get("pupils").map(|pupils| pupils.children()) else {
        return 0;
    };
    let labels = children.iter().map(|(_, child)| label_in(child));
    labels
        .filter(|label| label.name.is_some() && label.made.is_none())
        .count()
}

/// It is empty if the work folder has none that can be read.
fn label_in(work: &Node) -> Label {
    let Some(file) = work.get(LABEL) else {
        return Label::default();
    };
    match HandIn::from_files(vec![(LABEL.to_owned(), file)]) {
        Ok(hand_in) => hand_in.label,
        Err(_) => Label::default(),
    }
}
