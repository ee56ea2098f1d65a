//! Files and folders, the same on a disk and in a ZIP.

use super::{file_set, files, zip};
use anyhow::{Context, Result, bail};
use arcade::internal::message;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// Also keeps the recursion over a tree shallow.
const DEEPEST: usize = 40;

#[derive(Clone)]
pub enum Node {
    /// A file or a folder on a disk.
    Disk(PathBuf),
    /// A folder in a ZIP.
    Folder(Rc<BTreeMap<String, Node>>),
    /// A file in a ZIP.
    Zipped(Rc<zip::Entry>),
}

impl Node {
    /// What a ZIP holds, as a folder.
    pub fn of_zip(path: &Path) -> Result<Node> {
        folder_of(zip::entries(path)?, 0)
    }

    pub fn is_folder(&self) -> bool {
        match self {
            Node::Disk(path) => path.is_dir(),
            Node::Folder(_) => true,
            Node::Zipped(_) => false,
        }
    }

    pub fn is_link(&self) -> bool {
        match self {
            Node::Disk(path) => path.is_symlink(),
            Node::Folder(_) => false,
            Node::Zipped(entry) => entry.is_link,
        }
    }

    /// In order of name, without the ignored files.
    pub fn children(&self) -> Result<Vec<(String, Node)>> {
        match self {
            Node::Disk(path) => children_on_disk(path),
            Node::Folder(children) => Ok(children.as_ref().clone().into_iter().collect()),
            Node::Zipped(_) => Ok(Vec::new()),
        }
    }

    /// What lies at a path such as `src/bin` below this folder.
    pub fn get(&self, path: &str) -> Option<Node> {
        let mut node = self.clone();
        for name in path.split('/') {
            node = node.child(name)?;
        }
        Some(node)
    }

    fn child(&self, name: &str) -> Option<Node> {
        match self {
            Node::Disk(folder) => {
                let path = folder.join(name);
                if files::is_taken(&path) {
                    Some(Node::Disk(path))
                } else {
                    None
                }
            }
            Node::Folder(children) => children.get(name).cloned(),
            Node::Zipped(_) => None,
        }
    }

    /// Every file at or below this, by its path from `name`. Links are listed, not followed.
    pub fn files(&self, name: &str) -> Result<Vec<(String, Node)>> {
        if self.is_link() || !self.is_folder() {
            return Ok(vec![(name.to_owned(), self.clone())]);
        }
        let mut all = Vec::new();
        for (child_name, child) in self.children()? {
            all.extend(child.files(&format!("{name}/{child_name}"))?);
        }
        Ok(all)
    }

    pub fn size(&self) -> u64 {
        match self {
            Node::Disk(path) => path.metadata().map_or(0, |metadata| metadata.len()),
            Node::Folder(_) => 0,
            Node::Zipped(entry) => entry.size,
        }
    }

    /// When a file was last changed, as text that sorts.
    #[cfg(feature = "teacher")]
    pub fn date(&self) -> String {
        match self {
            Node::Disk(path) => {
                let changed = files::date(path).unwrap_or(std::time::UNIX_EPOCH);
                zip::date_of(changed).to_string()
            }
            Node::Folder(_) => String::new(),
            Node::Zipped(entry) => entry.date.clone(),
        }
    }

    pub fn is_name_guessed(&self) -> bool {
        matches!(self, Node::Zipped(entry) if entry.is_name_guessed)
    }

    pub fn read(&self) -> Result<Vec<u8>> {
        match self {
            // A pipe or a device would never end.
            Node::Disk(path) if path.is_file() => files::read(path),
            Node::Zipped(entry) => entry.read(),
            _ => bail!(message!(
                "something in it is not an ordinary file. Take that out."
            )),
        }
    }
}

fn children_on_disk(folder: &Path) -> Result<Vec<(String, Node)>> {
    // `file_set::children` would take a folder that cannot be read for an empty one.
    folder.read_dir().with_context(|| {
        message!(
            "could not read the folder {folder}.",
            folder = files::shown(folder)
        )
    })?;
    let mut children = Vec::new();
    for (name, path) in file_set::children(folder) {
        children.push((name, Node::Disk(path)));
    }
    Ok(children)
}

/// The folder that holds these entries. The first `depth` parts of their paths are the same.
fn folder_of(entries: Vec<zip::Entry>, depth: usize) -> Result<Node> {
    if depth >= DEEPEST {
        bail!(message!(
            "it has folders more than {most} deep. Make a ZIP of the work alone.",
            most = DEEPEST
        ));
    }
    let mut by_name: BTreeMap<String, Vec<zip::Entry>> = BTreeMap::new();
    for entry in entries {
        let name = entry.path.split('/').nth(depth).unwrap_or_default();
        by_name.entry(name.to_owned()).or_default().push(entry);
    }
    let mut children = BTreeMap::new();
    for (name, entries) in by_name {
        children.insert(name, file_or_folder_of(entries, depth + 1)?);
    }
    Ok(Node::Folder(Rc::new(children)))
}

/// Entries whose paths start with the same `depth` parts must be one file, or lie in one folder.
fn file_or_folder_of(mut entries: Vec<zip::Entry>, depth: usize) -> Result<Node> {
    let ends_here = |entry: &zip::Entry| entry.path.split('/').count() == depth;
    let Some(index) = entries.iter().position(ends_here) else {
        return folder_of(entries, depth);
    };
    let file = entries.swap_remove(index);
    if entries.is_empty() {
        return Ok(Node::Zipped(Rc::new(file)));
    }
    let name = files::escaped(&file.path);
    if entries.iter().all(ends_here) {
        bail!(message!("it holds {name} twice. Make the ZIP again.", name));
    }
    bail!(message!(
        "{name} is both a file and a folder. Make the ZIP again.",
        name
    ))
}
