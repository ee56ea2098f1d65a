//! An exercise's words in the learner's language. Its own fields keep the English, for marks and files.

use super::definition::Exercise;
use crate::language::core_pages::LAST_CORE_LESSON;
use crate::language::paragraphs;
use arcade::internal::language::{self, translated};

impl Exercise {
    pub fn shown_title(&self) -> String {
        if self.is_translated() {
            return translated(&self.title);
        }
        self.title.clone()
    }

    /// A translated paragraph is one long line, here and below. Indented code is as it was.
    pub fn shown_task(&self) -> String {
        self.shown(&self.task)
    }

    pub fn shown_hints(&self) -> Vec<String> {
        let hints = self.hints.iter();
        hints.map(|hint| self.shown(hint)).collect()
    }

    pub fn shown_explanation(&self) -> String {
        self.shown(&self.explanation)
    }

    fn shown(&self, text: &str) -> String {
        if !self.is_translated() {
            return text.to_owned();
        }
        let language = language::current();
        paragraphs::replaced(text, paragraphs::in_markdown(text), |paragraph| {
            let words = language.find(&paragraph.english, None)?;
            Some(language.finished(words.to_owned()))
        })
    }

    /// Any other exercise stays wholly English, even where its title is also a word of the glossary.
    fn is_translated(&self) -> bool {
        self.lesson.whole <= LAST_CORE_LESSON && !language::current().is_english()
    }
}
