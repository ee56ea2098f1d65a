//! An exercise's words in the learner's language. Its own fields keep the English, for marks and files.

use super::definition::Exercise;
use crate::language::paragraphs;
use arcade::internal::language::{self, translated};

impl Exercise {
    pub fn shown_title(&self) -> String {
        translated(&self.title)
    }

    /// A translated paragraph is one long line, here and below. Indented code is as it was.
    pub fn shown_task(&self) -> String {
        in_learners_language(&self.task)
    }

    pub fn shown_hints(&self) -> Vec<String> {
        let hints = self.hints.iter();
        hints.map(|hint| in_learners_language(hint)).collect()
    }

    pub fn shown_explanation(&self) -> String {
        in_learners_language(&self.explanation)
    }
}

fn in_learners_language(text: &str) -> String {
    let language = language::current();
    if language.is_english() {
        return text.to_owned();
    }
    paragraphs::replaced(text, paragraphs::in_markdown(text), |paragraph| {
        let words = language.find(&paragraph.english, None)?;
        Some(language.finished(words.to_owned()))
    })
}
