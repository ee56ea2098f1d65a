//! The course's translations, in the folder `po`. `docs/translating.md` describes them.

pub mod core_pages;
pub mod page_words;
pub mod paragraphs;
pub mod plural;
pub mod po_file;
pub mod recognise;

use crate::base::files;
use anyhow::{Context, Result};
use arcade::internal::language::{ENGLISH, Language};
use arcade::internal::{Message, message};
use polib::catalog::Catalog;
use polib::message::MessageView;
use std::path::{Path, PathBuf};

pub const FOLDER: &str = "po";
/// The folders whose words a running game may show.
pub const OF_GAMES: &[&str] = &["src", "examples"];

/// One language's file, read.
pub struct Translation {
    pub code: String,
    catalog: Catalog,
    plural_forms: String,
}

/// English, and then each language that has a file. `root` is the course's folder.
pub fn codes(root: &Path) -> Vec<String> {
    let mut codes = vec![ENGLISH.to_owned()];
    for file in files::entries(&root.join(FOLDER)) {
        let code = files::stem(&file);
        if file.extension().is_some_and(|ending| ending == "po") && is_code(&code) {
            codes.push(code);
        }
    }
    codes
}

/// The one of [`codes`] that a person or a system means by `VI`, `ko-KR` or `ar_EG.UTF-8`.
pub fn named(root: &Path, word: &str) -> Option<String> {
    let word = word.trim().replace('-', "_");
    let with_region = word.split(['.', '@']).next()?;
    let alone = with_region.split('_').next()?;
    let codes = codes(root);
    let find = |wanted| codes.iter().find(|code| code.eq_ignore_ascii_case(wanted));
    find(with_region).or(find(alone)).cloned()
}

/// What each language says about itself, on its front page and when it is chosen. A language that
/// people have written or reviewed says so in the translation of this entry.
pub fn notice() -> Message {
    message!(
        "This is a machine translation. No native speaker has reviewed it yet, so it may have \
         mistakes. Code, the compiler's own words and the optional lessons stay in English."
    )
}

/// Is it written as `fr` or `pt_BR` is? English needs no file, so `en` is not.
pub fn is_code(word: &str) -> bool {
    let (language, region) = word.split_once('_').unwrap_or((word, "AA"));
    word != ENGLISH
        && (2..=3).contains(&language.len())
        && language.bytes().all(|letter| letter.is_ascii_lowercase())
        && (2..=4).contains(&region.len())
        && region.bytes().all(|letter| letter.is_ascii_alphanumeric())
}

pub fn file_of(root: &Path, code: &str) -> PathBuf {
    root.join(FOLDER).join(format!("{code}.po"))
}

impl Translation {
    /// `code` is one of [`codes`].
    pub fn read(root: &Path, code: &str) -> Result<Translation> {
        let mut translation = Translation {
            code: code.to_owned(),
            catalog: Catalog::new(Default::default()),
            plural_forms: String::new(),
        };
        if code != ENGLISH {
            let file = file_of(root, code);
            translation.catalog = po_file::read(&file)?;
            translation.plural_forms =
                plural::forms(&translation.catalog.metadata.plural_rules.expr)
                    .with_context(|| po_file::cannot_read(&file))?;
        }
        Ok(translation)
    }

    /// All of its words.
    pub fn whole(&self) -> Language {
        self.part(&[""])
    }

    /// Only the words of the files whose paths start in one of these ways, such as `web/`.
    pub fn part(&self, starts: &[&str]) -> Language {
        let is_wanted = |path: &str| starts.iter().any(|start| path.starts_with(start));
        let mut language = Language {
            code: self.code.clone(),
            plural_forms: self.plural_forms.clone(),
            ..Language::default()
        };
        for entry in self.catalog.messages() {
            if is_ready(entry) && entry.source().split([' ', '\n']).any(is_wanted) {
                let forms = po_file::forms_of(entry);
                if let Ok(plural) = entry.msgid_plural() {
                    language.entries.insert(plural.to_owned(), forms.clone());
                }
                language.entries.insert(entry.msgid().to_owned(), forms);
            }
        }
        language
    }
}

/// An entry that is empty in any of its forms, or that "needs work", is shown in English.
pub fn is_ready(entry: &dyn MessageView) -> bool {
    let forms = po_file::forms_of(entry);
    !entry.is_fuzzy() && !forms.is_empty() && forms.iter().all(|form| !form.trim().is_empty())
}
