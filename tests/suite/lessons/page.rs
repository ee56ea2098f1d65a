//! Reads the parts of a Markdown page that can be checked.

use crate::common::checkout;
use std::path::{Path, PathBuf};

/// A fenced block or a table, and the comment that stands before it.
pub struct Block {
    /// `file:line`, for messages.
    pub place: String,
    /// The fence's language, or `table`.
    pub language: String,
    pub lines: Vec<String>,
    mark: String,
}

impl Block {
    /// What follows `<!-- kind:`, if the block has such a mark.
    pub fn marked(&self, kind: &str) -> Option<&str> {
        Some(self.mark.strip_prefix(kind)?.strip_prefix(':')?.trim())
    }

    pub fn has_mark(&self) -> bool {
        !self.mark.is_empty()
    }
}

pub struct Page {
    pub path: PathBuf,
    pub name: String,
    pub blocks: Vec<Block>,
    /// Every line outside fences and comments, with its `file:line`.
    pub prose: Vec<(String, String)>,
}

const MARKS: [&str; 5] = ["from:", "diff:", "inside:", "mistake:", "trace:"];

impl Page {
    pub fn read(path: &Path) -> Page {
        let name = path.strip_prefix(checkout("")).unwrap_or(path);
        let name = name.to_string_lossy().replace('\\', "/");
        let text = std::fs::read_to_string(path).unwrap();
        let (mut blocks, mut prose, mut mark) = (Vec::new(), Vec::new(), String::new());
        let mut lines = text.lines().zip(1..).peekable();
        while let Some((line, number)) = lines.next() {
            let place = format!("{name}:{number}");
            let trimmed = line.trim_start();
            let ticks = trimmed.len() - trimmed.trim_start_matches('`').len();
            let mut body = Vec::new();
            let language = if let Some(opening) = trimmed.strip_prefix("<!--") {
                let mut comment = opening.to_owned();
                while !comment.contains("-->") {
                    comment += "\n";
                    comment += lines.next().expect("a comment must end").0;
                }
                let comment = comment.split("-->").next().unwrap().trim();
                if MARKS.iter().any(|kind| comment.starts_with(kind)) {
                    mark = comment.to_owned();
                }
                continue;
            } else if ticks >= 3 {
                let indent = &line[..line.len() - trimmed.len()];
                for (inner, _) in lines.by_ref() {
                    if inner.trim() == &trimmed[..ticks] {
                        break;
                    }
                    body.push(inner.strip_prefix(indent).unwrap_or(inner).to_owned());
                }
                &trimmed[ticks..]
            } else if trimmed.starts_with('|') && mark.starts_with("trace:") {
                body.push(trimmed.to_owned());
                while let Some((row, _)) = lines.next_if(|(row, _)| row.contains('|')) {
                    body.push(row.trim().to_owned());
                }
                "table"
            } else {
                assert!(
                    mark.is_empty() || trimmed.is_empty(),
                    "{place}: a block must follow the mark `{mark}`"
                );
                prose.push((place, line.to_owned()));
                continue;
            };
            blocks.push(Block {
                place,
                language: language.to_owned(),
                lines: body,
                mark: std::mem::take(&mut mark),
            });
        }
        Page {
            path: path.to_owned(),
            name,
            blocks,
            prose,
        }
    }
}

fn pages_under(folder: &Path, found: &mut Vec<Page>) {
    let entries = std::fs::read_dir(folder).unwrap();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    for path in paths {
        if path.is_dir() {
            pages_under(&path, found);
        } else if path.extension().is_some_and(|end| end == "md") {
            found.push(Page::read(&path));
        }
    }
}

/// Every page under `lessons/`.
pub fn lessons() -> Vec<Page> {
    let mut pages = Vec::new();
    pages_under(&checkout("lessons"), &mut pages);
    pages
}

/// The lessons, the manual and the README.
pub fn all_pages() -> Vec<Page> {
    let mut pages = lessons();
    pages_under(&checkout("docs"), &mut pages);
    let readme = checkout("README.md");
    pages.extend(readme.exists().then(|| Page::read(&readme)));
    pages
}

/// A source file that a mark names.
pub fn source(path: &str) -> Result<String, String> {
    std::fs::read_to_string(checkout(path)).map_err(|error| format!("{path}: {error}"))
}

/// Gathers every fault, so that one run shows an author all of them.
#[derive(Default)]
pub struct Findings {
    checked: usize,
    faults: Vec<String>,
}

impl Findings {
    pub fn note(&mut self, place: &str, verdict: Result<(), String>) {
        self.checked += 1;
        self.faults
            .extend(verdict.err().map(|fault| format!("{place}: {fault}")));
    }

    #[track_caller]
    pub fn assert_none(self) {
        assert!(self.checked > 0, "nothing was found to check");
        assert!(self.faults.is_empty(), "\n{}\n", self.faults.join("\n"));
    }
}

pub fn require(holds: bool, fault: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault()) }
}
