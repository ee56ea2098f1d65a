//! A game's save, version 1: a first line, the `saved` lines of a replay, and `end`.

use super::replay::setting::{add_saved, saved_from, saved_lines};
use crate::platform::notes::{note, note_error};
use crate::platform::{clock, files};
use crate::values::limits::MEGABYTE;
use crate::values::message::message;
use crate::values::saved::Saved;
use crate::values::text;
use anyhow::{Error, Result, bail};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

const TITLE: &str = "smiley-arcade save";
const VERSION: u32 = 1;
/// Room for the most values that a game may save, with every letter escaped.
const MOST_BYTES: u64 = 64 * MEGABYTE;

pub struct SaveFile {
    path: PathBuf,
    on_disk: Saved,
    latest: Saved,
    next_write: Duration,
    has_failed: bool,
}

enum Problem {
    Damaged { line: usize },
    Newer,
}

impl SaveFile {
    /// `None`, with a note, if there is a file that can neither be read nor moved out of the way.
    pub fn open(data_folder: &Path, game: &str) -> Option<SaveFile> {
        let path = data_folder.join("saves").join(format!("{game}.txt"));
        let saved = match read(&path) {
            Ok(saved) => saved,
            Err(reason) => {
                note_error(&reason.context(message!(
                    "the save {file} cannot be used. It is left as it is, and nothing is saved this time.",
                    file = path.display()
                )));
                return None;
            }
        };
        Some(SaveFile {
            path,
            on_disk: saved.clone(),
            latest: saved,
            next_write: Duration::ZERO,
            has_failed: false,
        })
    }

    pub fn values(&self) -> &Saved {
        &self.latest
    }

    pub fn set(&mut self, saved: &Saved) {
        self.latest.clone_from(saved);
    }

    /// Call it often.
    pub fn write_if_due(&mut self) {
        if clock::now() >= self.next_write {
            self.write();
        }
    }

    /// A failure gets one note, and the game plays on.
    pub fn write(&mut self) {
        if self.latest == self.on_disk {
            return;
        }
        self.next_write = clock::now() + files::REST_BETWEEN_SAVES;
        let text = format!("{TITLE} {VERSION}\n{}end\n", saved_lines(&self.latest));
        let written = files::make_folder_of(&self.path)
            .and_then(|()| files::write_whole(&self.path, text.as_bytes()));
        match written {
            Ok(()) => self.on_disk = self.latest.clone(),
            Err(_) if self.has_failed => {}
            Err(error) => {
                self.has_failed = true;
                note_error(&Error::new(error).context(message!(
                    "the game was not saved in {file}. Set ARCADE_DATA to a folder that you can write.",
                    file = self.path.display()
                )));
            }
        }
    }
}

/// A damaged file is moved out of the way, and counts as empty.
fn read(path: &Path) -> Result<Saved> {
    if !files::exists(path) {
        return Ok(Saved::default());
    }
    let bytes = files::read(path, MOST_BYTES)?;
    match parse(&text::decode(&bytes)) {
        Ok(saved) => Ok(saved),
        Err(Problem::Newer) => bail!(message!("a newer Smiley Arcade wrote it.")),
        Err(Problem::Damaged { line }) => {
            let new_path = keep_aside(path)?;
            note(message!(
                "the save {file} is damaged at line {line}, so the game starts without it. It is kept as {new_name}.",
                file = path.display(),
                line,
                new_name = new_path.display()
            ));
            Ok(Saved::default())
        }
    }
}

fn parse(text: &str) -> Result<Saved, Problem> {
    let mut settings = Vec::new();
    let mut has_begun = false;
    let mut has_ended = false;
    for (line, number) in text.lines().zip(1..) {
        let lowercase = line.to_lowercase();
        let words: Vec<&str> = lowercase.split_whitespace().take(4).collect();
        if words.first().is_none_or(|first| first.starts_with('#')) {
            continue;
        }
        // This stands for bytes that were not text.
        if line.contains(char::REPLACEMENT_CHARACTER) {
            return Err(Problem::Damaged { line: number });
        }
        let is_good = match words[..] {
            ["smiley-arcade", "save", version] => {
                has_begun = true;
                let version: u32 = version.parse().unwrap_or(0);
                if version > VERSION {
                    return Err(Problem::Newer);
                }
                version == VERSION
            }
            ["saved", _, _, ..] => has_begun && add_saved(&mut settings, line, number).is_ok(),
            ["end"] => {
                has_ended = true;
                has_begun
            }
            _ => false,
        };
        if !is_good {
            return Err(Problem::Damaged { line: number });
        }
    }
    // A file that is cut short could turn 1250 coins into 12.
    if !has_ended {
        return Err(Problem::Damaged {
            line: text.lines().count() + 1,
        });
    }
    Ok(saved_from(settings))
}

fn keep_aside(path: &Path) -> io::Result<PathBuf> {
    for number in 1..1000 {
        let new_path = path.with_extension(format!("damaged-{number}.txt"));
        if !files::exists(&new_path) {
            files::rename(path, &new_path)?;
            return Ok(new_path);
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}
