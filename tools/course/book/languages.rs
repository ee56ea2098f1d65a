//! A book in several languages. English is at its top, and each other language has a folder.

use super::paths::{self, html_name};
use crate::base::html::{escape, html_code};
use arcade::internal::language::{self, ENGLISH, Language};
use arcade::internal::{label, message};
use std::sync::Arc;

/// A language in the menu of every page.
#[derive(Clone)]
pub struct Choice {
    code: String,
    name: String,
    /// In that language, for a reader whose browser asks for it.
    offer: String,
}

impl Choice {
    pub fn of(language: &Arc<Language>) -> Choice {
        let offer = message!("Read this course in {name}.", name = language.name());
        Choice {
            code: language.code.clone(),
            name: language.name().to_owned(),
            offer: language::speaking(language, || offer.to_string()),
        }
    }
}

/// What stands before the name of each of this language's files.
pub fn folder_of(code: &str) -> String {
    if code == ENGLISH {
        String::new()
    } else {
        format!("{code}/")
    }
}

/// Links from a page in the current language to the same page in each. One language needs no menu.
pub fn menu(choices: &[Choice], page: &str) -> String {
    if choices.len() < 2 {
        return String::new();
    }
    let current = &language::current().code;
    let top = paths::to_root(&(folder_of(current) + page));
    let mut links = String::new();
    for Choice { code, name, offer } in choices {
        links += &format!(
            "<a href=\"{address}\" lang=\"{code}\" dir=\"auto\" data-offer=\"{offer}\"{mark}>{name}</a>",
            address = escape(&format!("{top}{}{}", folder_of(code), html_name(page))),
            mark = if code == current {
                " aria-current=\"true\""
            } else {
                ""
            },
            code = html_code(code),
            offer = escape(offer),
            name = escape(name),
        );
    }
    let purpose = escape(&label!("Language").to_string());
    format!("<nav class=\"languages\" aria-label=\"{purpose}\">{links}</nav>\n")
}
