//! What stands around the text of every page.

use super::languages::{self, Choice};
use super::paths::{self, PRINT_PAGE, SEARCH_PAGE};
use crate::base::html::{self, BASE_STYLE, escape};
use arcade::internal::{Message, label, language};

pub const STYLE_FILE: &str = "style.css";
pub const SCRIPT_FILE: &str = "book.js";
/// A book that is not in English has this at its top. Whoever renders the book adds it.
pub const LANGUAGE_SCRIPT: &str = "language.js";
/// The name of the course, which is the same in every language.
pub const COURSE_NAME: &str = "Smiley Arcade";

/// A page that has the list of contents beside it.
pub struct Layout<'a> {
    pub name: &'a str,
    pub title: &'a str,
    /// HTML, as is `contents`.
    pub main: String,
    pub contents: String,
    pub languages: &'a [Choice],
}

impl Layout<'_> {
    pub fn to_html(&self) -> String {
        // The search page has its box in its own text.
        let search_box = if self.name == SEARCH_PAGE {
            String::new()
        } else {
            search_box(self.name)
        };
        let body = format!(
            r##"<a class="skip" href="#page-text">{skip_to_text}</a>
<a class="skip" href="#all-lessons">{skip_to_contents}</a>
<header class="bar">
<a href="{up}index.html">{COURSE_NAME}</a>
<a href="{up}{SEARCH_PAGE}">{search}</a>
<a href="#all-lessons">{contents}</a>
</header>
<main id="page-text" tabindex="-1">
{menu}{main}</main>
<nav class="contents" id="all-lessons" tabindex="-1" aria-label="{contents}">
<header>
<div class="tools"><a href="{up}{PRINT_PAGE}">{print}</a></div>
{search_box}</header>
{list}</nav>"##,
            up = paths::to_root(self.name),
            skip_to_text = words(label!("Skip to the text")),
            skip_to_contents = words(label!("Skip to the search and the contents")),
            search = words(label!("Search")),
            contents = words(label!("Contents")),
            print = words(label!("Print the course")),
            menu = languages::menu(self.languages, self.name),
            main = self.main,
            list = self.contents,
        );
        document(self.name, self.title, &body)
    }
}

/// A whole page, with the book's style and script.
pub fn document(name: &str, title: &str, body: &str) -> String {
    let up = paths::to_root(name);
    let mut language_script = String::new();
    if !language::current().is_english() {
        language_script = format!("<script src=\"{up}{LANGUAGE_SCRIPT}\"></script>\n");
    }
    // The script is not deferred, so that the page never shows in the wrong colours.
    let head = format!(
        r#"<meta name="description" content="{description}">
<link rel="stylesheet" href="{up}{STYLE_FILE}">
{language_script}<script src="{up}{SCRIPT_FILE}"></script>"#,
        description = words(label!("Learn Rust by building small games")),
    );
    if title == COURSE_NAME {
        html::document(title, &head, body)
    } else {
        html::document(&format!("{title} - {COURSE_NAME}"), &head, body)
    }
}

pub fn style() -> String {
    [BASE_STYLE, include_str!("style.css")].concat()
}

/// For the page with this name.
pub fn search_box(name: &str) -> String {
    format!(
        r#"<form role="search" action="{up}{SEARCH_PAGE}">
<input type="search" name="q" placeholder="{hint}" aria-label="{purpose}">
</form>
"#,
        up = paths::to_root(name),
        hint = words(label!("Search")),
        purpose = words(label!("Search the lessons")),
    )
}

/// A message as HTML.
pub fn words(message: Message) -> String {
    escape(&message.to_string())
}
