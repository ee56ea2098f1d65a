use super::flag::{Choice, Choices};
use super::text_file::TextFile;
use crate::media::find::{self, Kind};
use crate::values::text;
use anyhow::Result;
use std::cell::RefCell;

/// The way to text files, such as levels. [`Game::load`](crate::Game::load) gets one.
pub struct Files {
    pub(crate) choices: Choices,
    /// Each file by the name that it was asked for. A restart, which may be rewound, reads these.
    pub(crate) read: RefCell<Vec<ReadFile>>,
}

pub(crate) struct ReadFile {
    pub asked_for: String,
    pub file: TextFile,
}

impl Files {
    /// Reads a text file by name, as [`Screen::picture`](crate::Screen::picture) finds a picture:
    /// `"cave"` is `cave.txt` or `cave.csv` in your `assets` folder.
    pub fn text(&self, name: &str) -> Result<TextFile> {
        let mut read = self.read.borrow_mut();
        if let Some(known) = read.iter().find(|known| known.asked_for == name) {
            return Ok(known.file.clone());
        }
        let source = find::find(Kind::Text, name.as_ref())?;
        let file = TextFile {
            name: source.label,
            text: text::decode(&source.bytes),
        };
        read.push(ReadFile {
            asked_for: name.to_owned(),
            file: file.clone(),
        });
        Ok(file)
    }

    /// The file that the player chose with a [`Flag::text_file`](crate::Flag::text_file), if any.
    ///
    /// # Panics
    /// If the game's `FLAGS` has no such flag.
    #[track_caller]
    pub fn chosen(&self, flag: &str) -> Option<TextFile> {
        match self.choices.get(flag) {
            Some(Choice::TextFile(file)) => file.clone(),
            _ => self.choices.undeclared("text_file", flag),
        }
    }
}
