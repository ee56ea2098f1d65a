//! A game's save, version 1: a first line, the `saved` lines of a replay, and `end`.

use super::replay::setting::{add_saved, saved_from, saved_lines};
use crate::platform::program::tell;
use crate::platform::{clock, files};
use crate::values::limits::MEGABYTE;
use crate::values::saved::Saved;
use crate::values::text;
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
        let name = path.display();
        let read = match files::read(&path, MOST_BYTES) {
            Ok(bytes) => Ok(parse(&text::decode(&bytes))),
            Err(_) if !files::exists(&path) => Ok(Ok(Saved::default())),
            Err(error) => Err(error),
        };
        let saved = read.and_then(|parsed| match parsed {
            Ok(saved) => Ok(saved),
            Err(Problem::Newer) => Err(io::Error::other("a newer Smiley Arcade wrote it")),
            Err(Problem::Damaged { line }) => {
                let aside = keep_aside(&path)?;
                tell(&format!(
                    "note: the save {name} is damaged at line {line}, so the game starts without it. It is kept as {}.",
                    aside.display()
                ));
                Ok(Saved::default())
            }
        });
        let saved = saved.inspect_err(|error| {
            tell(&format!(
                "note: the save {name} cannot be used ({error}). It is left as it is, and nothing is saved this time."
            ));
        });
        let saved = saved.ok()?;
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
                tell(&format!(
                    "note: the game was not saved in {} ({error}). Set ARCADE_DATA to a folder that you can write.",
                    self.path.display()
                ));
            }
        }
    }
}

fn parse(text: &str) -> Result<Saved, Problem> {
    let (mut settings, mut has_begun, mut has_ended) = (Vec::new(), false, false);
    let mut last = 0;
    for (line, number) in text.lines().zip(1..) {
        last = number;
        let lowercase = line.to_lowercase();
        let words: Vec<&str> = lowercase.split_whitespace().take(4).collect();
        let is_good = match words[..] {
            [] => true,
            [first, ..] if first.starts_with('#') => true,
            // This stands for bytes that were not text.
            _ if line.contains(char::REPLACEMENT_CHARACTER) => false,
            ["smiley-arcade", "save", version] => {
                has_begun = true;
                match version.parse::<u32>() {
                    Ok(newer) if newer > VERSION => return Err(Problem::Newer),
                    known => known == Ok(VERSION),
                }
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
    let saved = has_ended.then(|| saved_from(settings));
    saved.ok_or(Problem::Damaged { line: last + 1 })
}

fn keep_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..1000).map(|number| path.with_extension(format!("damaged-{number}.txt")));
    let aside = names.find(|name| !files::exists(name));
    let aside = aside.ok_or(ErrorKind::AlreadyExists)?;
    files::rename(path, &aside)?;
    Ok(aside)
}
