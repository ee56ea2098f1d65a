//! Files and folders, the same on a disk and in a ZIP.

use super::{bundle, files, zip};
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::UNIX_EPOCH;

/// Also keeps the recursion over a tree shallow.
const DEEPEST: usize = 40;

#[derive(Clone)]
pub enum Node {
    Disk(PathBuf),
    Folder(Rc<BTreeMap<String, Node>>),
    Zipped(Rc<zip::Entry>),
}

impl Node {
    /// What a ZIP holds, as a folder.
    pub fn of_zip(path: &Path) -> Result<Node> {
        let entries = zip::entries(path)?.into_iter();
        Node::folder_of(entries.map(Rc::new).collect(), 0)
    }

    fn folder_of(entries: Vec<Rc<zip::Entry>>, depth: usize) -> Result<Node> {
        ensure!(
            depth < DEEPEST,
            "it has folders more than {DEEPEST} deep. Make a ZIP of the work alone."
        );
        let mut groups: BTreeMap<String, Vec<_>> = BTreeMap::new();
        for entry in entries {
            let name = entry.path.split('/').nth(depth).unwrap_or_default();
            groups.entry(name.to_owned()).or_default().push(entry);
        }
        let mut children = BTreeMap::new();
        for (name, group) in groups {
            let is_file = |entry: &&Rc<zip::Entry>| entry.path.split('/').count() == depth + 1;
            let node = match group.iter().find(is_file) {
                None => Node::folder_of(group, depth + 1)?,
                Some(file) if group.len() == 1 => Node::Zipped(file.clone()),
                Some(file) if group.iter().all(|entry| is_file(&entry)) => {
                    bail!("it holds {:?} twice. Make the ZIP again.", file.path)
                }
                Some(file) => bail!(
                    "{:?} is both a file and a folder. Make the ZIP again.",
                    file.path
                ),
            };
            children.insert(name, node);
        }
        Ok(Node::Folder(Rc::new(children)))
    }

    pub fn is_folder(&self) -> bool {
        match self {
            Node::Disk(path) => path.is_dir(),
            other => matches!(other, Node::Folder(_)),
        }
    }

    pub fn is_link(&self) -> bool {
        match self {
            Node::Disk(path) => path.is_symlink(),
            other => matches!(other, Node::Zipped(entry) if entry.is_link),
        }
    }

    /// In order of name, without litter.
    pub fn children(&self) -> Result<Vec<(String, Node)>> {
        Ok(match self {
            Node::Disk(path) => {
                path.read_dir()
                    .with_context(|| format!("could not read the folder {}", files::shown(path)))?;
                let children = bundle::children(path).into_iter();
                children
                    .map(|(name, path)| (name, Node::Disk(path)))
                    .collect()
            }
            Node::Folder(children) => children.as_ref().clone().into_iter().collect(),
            Node::Zipped(_) => Vec::new(),
        })
    }

    /// What lies at a path such as `src/bin` below this folder.
    pub fn get(&self, path: &str) -> Option<Node> {
        path.split('/')
            .try_fold(self.clone(), |node, name| match node {
                Node::Disk(path) => Some(path.join(name))
                    .filter(|path| path.symlink_metadata().is_ok())
                    .map(Node::Disk),
                Node::Folder(children) => children.get(name).cloned(),
                Node::Zipped(_) => None,
            })
    }

    /// Every file at or below this, by its path from `name`. Links are listed, not followed.
    pub fn files(&self, name: &str) -> Result<Vec<(String, Node)>> {
        if self.is_link() || !self.is_folder() {
            return Ok(vec![(name.to_owned(), self.clone())]);
        }
        let mut all = Vec::new();
        for (inner, child) in self.children()? {
            all.extend(child.files(&format!("{name}/{inner}"))?);
        }
        Ok(all)
    }

    pub fn size(&self) -> u64 {
        match self {
            Node::Disk(path) => path.metadata().map_or(0, |about| about.len()),
            Node::Folder(_) => 0,
            Node::Zipped(entry) => entry.size,
        }
    }

    /// When a file was last changed, as text that sorts.
    pub fn date(&self) -> String {
        match self {
            Node::Disk(path) => {
                let since = files::date(path).and_then(|date| date.duration_since(UNIX_EPOCH).ok());
                rawzip::time::UtcDateTime::from_unix(since.unwrap_or_default().as_secs() as i64)
                    .to_string()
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
            _ => bail!("something in it is not an ordinary file. Take that out."),
        }
    }
}
