//! The language that a learner has chosen for their work folder.

use super::course::Course;
use super::work::Work;
use crate::base::files;
use crate::language::{self, OF_GAMES, Translation};
use anyhow::Result;
use arcade::internal::GAME_WORDS_FILE;
use arcade::internal::language::ENGLISH;
use std::path::PathBuf;

/// It holds a code, such as `vi`.
const CHOICE_FILE: &str = "language.txt";

impl Work {
    pub fn language_file(&self) -> PathBuf {
        self.folder.join(CHOICE_FILE)
    }

    /// `None` if they have not chosen, or if this copy of the course lacks their language.
    pub fn chosen_language(&self, course: &Course) -> Option<String> {
        language::named(&course.root, &self.written_language()?)
    }

    /// What their file says, whether or not the course has such a language.
    pub fn written_language(&self) -> Option<String> {
        let text = files::read_text(&self.language_file()).ok()?;
        Some(text.trim().to_owned()).filter(|code| !code.is_empty())
    }

    pub fn choose_language(&self, code: &str) -> Result<()> {
        files::write(&self.language_file(), format!("{code}\n"))
    }

    pub fn game_words_file(&self) -> PathBuf {
        self.folder.join(GAME_WORDS_FILE)
    }

    /// Makes that file agree with the translation.
    pub fn update_game_words(&self, translation: &Translation) -> Result<()> {
        let file = self.game_words_file();
        let words = translation.part(OF_GAMES).packed();
        if translation.code == ENGLISH && files::is_taken(&file) {
            files::remove(&file)?;
        } else if translation.code != ENGLISH && !files::has_contents(&file, words.as_bytes()) {
            files::write(&file, words)?;
        }
        Ok(())
    }
}
