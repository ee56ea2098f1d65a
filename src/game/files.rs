use super::flag::{Choice, Choices};
use crate::assets::find::{self, Kind};
use crate::values::text;
use anyhow::Result;

/// The way to text files, such as levels. [`Game::load`](crate::Game::load) gets one.
pub struct Files {
    pub(crate) choices: Choices,
}

/// The contents of a text file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TextFile {
    /// Which file this is. Put it in your error messages.
    pub name: String,
    /// The text. However an editor saved it, its lines end in `\n` and it has no byte order mark.
    pub text: String,
}

impl Files {
    /// Reads a text file by name, as [`Screen::picture`](crate::Screen::picture) finds a picture:
    /// `"cave"` is `cave.txt` in your `assets` folder.
    pub fn text(&self, name: &str) -> Result<TextFile> {
        let source = find::find(Kind::Text, name.as_ref())?;
        Ok(TextFile {
            name: source.label,
            text: text::decode(&source.bytes),
        })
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
