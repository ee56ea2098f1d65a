//! The high scores file, version 1: a first line, then `TABLE SCORE` for each record ever set.
//!
//! Lines are only ever added, and a table's high score is its largest. So a kill, a second game or
//! a damaged line can cost no earlier score, and no lock is needed.

use crate::media::disk;
use crate::platform::files;
use crate::platform::program::tell;
use crate::values::limits::MEGABYTE;
use crate::values::text;
use crate::values::words::word_without;
use anyhow::{Context, Result, ensure};
use std::cell::{RefCell, RefMut};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

const TITLE: &str = "smiley-arcade scores";
const VERSION: u32 = 1;

pub struct Scores {
    path: Option<PathBuf>,
    /// Read when it is first needed, so that most games never touch the file.
    best: RefCell<Option<HashMap<String, i32>>>,
}

impl Scores {
    pub fn in_folder(folder: Option<PathBuf>) -> Scores {
        Scores {
            path: folder.map(|folder| folder.join("high-scores.txt")),
            best: RefCell::new(None),
        }
    }

    fn tables(&self) -> RefMut<'_, HashMap<String, i32>> {
        RefMut::map(self.best.borrow_mut(), |best| {
            best.get_or_insert_with(|| {
                parse(
                    &self
                        .path
                        .as_deref()
                        .and_then(|path| read(path).ok())
                        .unwrap_or_default(),
                )
            })
        })
    }

    pub fn best(&self, table: &str) -> i32 {
        self.tables().get(&one_word(table)).copied().unwrap_or(0)
    }

    /// Keeps `score` if it is a record. If it cannot be saved, it lasts until the game is closed.
    pub fn submit(&self, table: &str, score: i32) {
        if score <= self.best(table) {
            return;
        }
        self.tables().insert(one_word(table), score);
        let path = self.path.as_deref().context("this user has no data folder");
        let saved = path.and_then(|path| {
            append(path, &one_word(table), score).with_context(|| path.display().to_string())
        });
        if let Err(error) = saved {
            tell(&format!(
                "note: the high score was not saved ({error:#}). Set ARCADE_DATA to a folder that you can write."
            ));
        }
    }
}

/// Not a replay's `one_word`: a table's name may have a `#`.
fn one_word(table: &str) -> String {
    word_without(table, &[])
}

/// Empty if there is no file yet.
fn read(path: &Path) -> Result<Vec<u8>> {
    if !files::exists(path) {
        return Ok(Vec::new());
    }
    ensure!(files::is_file(path), "it is not a file");
    disk::read(path, "a scores file", 16 * MEGABYTE)
}

fn parse(bytes: &[u8]) -> HashMap<String, i32> {
    let mut best = HashMap::new();
    // Read both ways: an editor may have saved it as UTF-16, and our own lines after that are not.
    let (as_saved, as_written) = (text::decode(bytes), String::from_utf8_lossy(bytes));
    for line in as_saved.lines().chain(as_written.lines()) {
        if let [table, score] = line.split_whitespace().collect::<Vec<_>>()[..]
            && let Ok(score) = score.parse()
        {
            let known = best.entry(table.to_lowercase()).or_insert(0);
            *known = i32::max(*known, score);
        }
    }
    best
}

fn append(path: &Path, table: &str, score: i32) -> Result<()> {
    let old = read(path)?;
    let version = text::decode(&old)
        .lines()
        .next()
        .and_then(|line| line.strip_prefix(TITLE)?.trim().parse().ok());
    ensure!(
        version.unwrap_or(VERSION) <= VERSION,
        "a newer Smiley Arcade wrote it"
    );
    let start = match old.last() {
        None => format!("{TITLE} {VERSION}\n"),
        Some(b'\n') => String::new(),
        Some(_) => "\n".to_owned(),
    };
    Ok(files::append(
        path,
        format!("{start}{table} {score}\n").as_bytes(),
    )?)
}
