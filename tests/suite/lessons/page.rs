//! Reads the parts of a Markdown page that can be checked.

use crate::common::checkout;
use std::iter::{Enumerate, Peekable};
use std::path::{Path, PathBuf};
use std::str::Lines;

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

const MARKS: [&str; 6] = ["from:", "diff:", "inside:", "mistake:", "trace:", "prints:"];

impl Page {
    pub fn read(path: &Path) -> Page {
        let name = path.strip_prefix(checkout("")).unwrap_or(path);
        let name = name.to_string_lossy().replace('\\', "/");
        let text = std::fs::read_to_string(path).unwrap();
        let mut blocks = Vec::new();
        let mut prose = Vec::new();
        let mut mark = String::new();
        let mut lines = text.lines().enumerate().peekable();
        while let Some((index, line)) = lines.next() {
            let place = format!("{name}:{}", index + 1);
            let trimmed = line.trim_start();
            if let Some(opening) = trimmed.strip_prefix("<!--") {
                let comment = read_comment(opening, &mut lines);
                if MARKS.iter().any(|kind| comment.starts_with(kind)) {
                    mark = comment;
                }
            } else if trimmed.starts_with("```") {
                blocks.push(Block {
                    place,
                    language: trimmed.trim_start_matches('`').to_owned(),
                    lines: read_fenced(line, &mut lines),
                    mark: std::mem::take(&mut mark),
                });
            } else if trimmed.starts_with('|') && mark.starts_with("trace:") {
                blocks.push(Block {
                    place,
                    language: "table".to_owned(),
                    lines: read_table(trimmed, &mut lines),
                    mark: std::mem::take(&mut mark),
                });
            } else {
                assert!(
                    mark.is_empty() || trimmed.is_empty(),
                    "{place}: a block must follow the mark `{mark}`"
                );
                prose.push((place, line.to_owned()));
            }
        }
        Page {
            path: path.to_owned(),
            name,
            blocks,
            prose,
        }
    }
}

/// The lines of a page that are still to be read, each with its index.
type UnreadLines<'a> = Peekable<Enumerate<Lines<'a>>>;

fn read_comment(opening: &str, lines: &mut UnreadLines) -> String {
    let mut comment = opening.to_owned();
    while !comment.contains("-->") {
        let (_, line) = lines.next().expect("a comment must end");
        comment += "\n";
        comment += line;
    }
    let (inside, _) = comment.split_once("-->").unwrap();
    inside.trim().to_owned()
}

/// The lines up to the closing fence, without the indent of the opening one.
fn read_fenced(opening: &str, lines: &mut UnreadLines) -> Vec<String> {
    let (indent, rest) = opening.split_at(opening.find('`').unwrap());
    let fence: String = rest.chars().take_while(|letter| *letter == '`').collect();
    let mut body = Vec::new();
    for (_, line) in lines {
        if line.trim() == fence {
            break;
        }
        body.push(line.strip_prefix(indent).unwrap_or(line).to_owned());
    }
    body
}

fn read_table(first_row: &str, lines: &mut UnreadLines) -> Vec<String> {
    let mut rows = vec![first_row.to_owned()];
    while let Some((_, row)) = lines.next_if(|(_, row)| row.contains('|')) {
        rows.push(row.trim().to_owned());
    }
    rows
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
    if readme.exists() {
        pages.push(Page::read(&readme));
    }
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
    pub fn note<T>(&mut self, place: &str, verdict: Result<T, String>) {
        self.checked += 1;
        if let Err(fault) = verdict {
            self.faults.push(format!("{place}: {fault}"));
        }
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
