//! The high scores file, version 1: a first line, then `TABLE SCORE` for each record ever set.
//!
//! Lines are only ever added, and a table's high score is its largest. So a kill, a second game or
//! a damaged line can cost no earlier score, and no lock is needed.

use crate::media::disk;
use crate::platform::files;
use crate::platform::notes::note_error;
use crate::values::limits::MEGABYTE;
use crate::values::message::{label, message};
use crate::values::text;
use crate::values::words::word_without;
use anyhow::{Context, Result, bail};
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
            best.get_or_insert_with(|| self.load())
        })
    }

    /// A file that cannot be read has no scores.
    fn load(&self) -> HashMap<String, i32> {
        match &self.path {
            Some(path) => parse(&read(path).unwrap_or_default()),
            None => HashMap::new(),
        }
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
        if let Err(reason) = self.store(table, score) {
            note_error(&reason.context(message!(
                "the high score was not saved. Set ARCADE_DATA to a folder that you can write."
            )));
        }
    }

    fn store(&self, table: &str, score: i32) -> Result<()> {
        let Some(path) = &self.path else {
            bail!(message!("this user has no data folder."));
        };
        append(path, &one_word(table), score)
            .with_context(|| message!("the game cannot write {file}.", file = path.display()))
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
    if !files::is_file(path) {
        bail!(message!("it is not a file."));
    }
    disk::read(path, label!("a scores file"), 16 * MEGABYTE)
}

fn parse(bytes: &[u8]) -> HashMap<String, i32> {
    let mut best = HashMap::new();
    // Read both ways: an editor may have saved it as UTF-16, and our own lines after that are not.
    let as_saved = text::decode(bytes);
    let as_written = String::from_utf8_lossy(bytes);
    for line in as_saved.lines().chain(as_written.lines()) {
        let words: Vec<&str> = line.split_whitespace().collect();
        if let [table, score] = words[..]
            && let Ok(score) = score.parse()
        {
            let known = best.entry(table.to_lowercase()).or_insert(0);
            *known = i32::max(*known, score);
        }
    }
    best
}

fn version_of(file: &[u8]) -> Option<u32> {
    let text = text::decode(file);
    let first_line = text.lines().next()?;
    first_line.strip_prefix(TITLE)?.trim().parse().ok()
}

fn append(path: &Path, table: &str, score: i32) -> Result<()> {
    let old = read(path)?;
    if version_of(&old).is_some_and(|version| version > VERSION) {
        bail!(message!("a newer Smiley Arcade wrote it."));
    }
    let start = match old.last() {
        None => format!("{TITLE} {VERSION}\n"),
        Some(b'\n') => String::new(),
        Some(_) => "\n".to_owned(),
    };
    files::append(path, format!("{start}{table} {score}\n").as_bytes())?;
    Ok(())
}
