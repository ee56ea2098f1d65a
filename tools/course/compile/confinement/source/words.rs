//! The words of all the files of a program.

use super::file::File;
use super::mentions::Mention;
use super::problem::{Fault, Problem};
use std::cell::OnceCell;
use std::collections::HashMap;

/// A fault, and the file that has it.
pub type Refused<'a> = (&'a File, Fault);

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub file: &'a File,
    pub mention: &'a Mention,
}

impl<'a> Word<'a> {
    pub fn text(&self) -> &'a str {
        self.file.word(self.mention)
    }

    pub fn is_keyword(&self, keyword: &str) -> bool {
        self.file.is_keyword(self.mention, keyword)
    }

    pub fn refuse(&self, problem: Problem) -> Refused<'a> {
        (self.file, problem.at(self.mention.place.clone()))
    }
}

pub struct Words<'a> {
    files: &'a [File],
    by_text: OnceCell<HashMap<&'a str, Vec<Word<'a>>>>,
}

impl<'a> Words<'a> {
    pub fn of(files: &'a [File]) -> Words<'a> {
        let by_text = OnceCell::new();
        Words { files, by_text }
    }

    pub fn all(&self) -> impl Iterator<Item = Word<'a>> + use<'a> {
        self.files.iter().flat_map(words_in)
    }

    /// Leaves out the files that have no word that the check acts on.
    pub fn of_watched_files(&self) -> impl Iterator<Item = Word<'a>> + use<'a> {
        let watched = self.files.iter().filter(|file| file.needs_a_close_look);
        watched.flat_map(words_in)
    }

    pub fn named(&self, text: &str) -> &[Word<'a>] {
        let by_text = self.by_text.get_or_init(|| {
            let mut by_text: HashMap<_, Vec<_>> = HashMap::new();
            for word in self.all() {
                by_text.entry(word.text()).or_default().push(word);
            }
            by_text
        });
        by_text.get(text).map_or(&[], Vec::as_slice)
    }
}

fn words_in(file: &File) -> impl Iterator<Item = Word<'_>> {
    let mentions = file.mentions().iter();
    mentions.map(move |mention| Word { file, mention })
}
