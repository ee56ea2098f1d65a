//! The languages that a page may be in. Each is read when it is first needed.

use super::error_log;
use super::reply::refused;
use crate::base::html::html_code;
use crate::language::{self, Translation, page_words};
use anyhow::{Context, Result};
use arcade::internal::language::{ENGLISH, Language, speaking};
use arcade::internal::{label, message};
use serde::Serialize;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

pub struct Languages {
    root: PathBuf,
    /// By their codes. One whose file is damaged is `None`.
    all: Vec<(String, OnceLock<Option<Spoken>>)>,
}

pub struct Spoken {
    pub translation: Translation,
    pub language: Arc<Language>,
}

/// The `ListedLanguage` of `web/class/types.d.ts`. Its words are in that language.
#[derive(Serialize)]
pub struct ListedLanguage<'a> {
    code: &'a str,
    tag: String,
    name: &'a str,
    offer: String,
    decline: String,
}

impl Languages {
    pub fn of(root: &Path) -> Languages {
        let codes = language::codes(root).into_iter();
        Languages {
            root: root.to_owned(),
            all: codes.map(|code| (code, OnceLock::new())).collect(),
        }
    }

    pub fn codes(&self) -> impl Iterator<Item = &str> {
        self.all.iter().map(|(code, _)| code.as_str())
    }

    /// English stands in for one that the course lacks, or cannot read.
    pub fn get(&self, code: &str) -> &Spoken {
        let found = self.find(code).or_else(|| self.find(ENGLISH));
        found.expect("English has no file to read")
    }

    /// For a code that a page has sent as somebody's choice.
    pub fn exactly(&self, code: &str) -> Result<&Spoken> {
        let words = message!("The server did not understand this page. Load the page again.");
        self.find(code).context(refused(400, words))
    }

    /// For a menu. This reads them all.
    pub fn listed(&self) -> Vec<ListedLanguage<'_>> {
        let all = self.codes().filter_map(|code| self.find(code));
        all.map(Spoken::listed).collect()
    }

    fn find(&self, code: &str) -> Option<&Spoken> {
        let (_, spoken) = self.all.iter().find(|(known, _)| known == code)?;
        let read = || {
            let translation = Translation::read(&self.root, code);
            let translation = translation.inspect_err(error_log::add).ok()?;
            Some(Spoken {
                language: Arc::new(page_words::for_pages(&translation)),
                translation,
            })
        };
        spoken.get_or_init(read).as_ref()
    }
}

impl Spoken {
    fn listed(&self) -> ListedLanguage<'_> {
        let (code, name) = (&self.language.code, self.language.name());
        speaking(&self.language, || ListedLanguage {
            code,
            tag: html_code(code),
            name,
            offer: message!("Read this course in {name}.", name).to_string(),
            decline: label!("No, thanks").to_string(),
        })
    }
}
