//! Turns the book into HTML pages that need no server or network. They can be read with no script.

use super::article::{Article, Placement};
use super::commands::html::add_buttons;
use super::contents::Contents;
use super::languages::Choice;
use super::layout::{self, Layout, SCRIPT_FILE, STYLE_FILE, words};
use super::paths::{self, PRINT_PAGE, SEARCH_PAGE, html_name};
use super::{print, search};
use crate::base::file_set::FileSet;
use crate::base::html::escape;
use crate::book::Book;
use crate::web::script;
use anyhow::Result;
use arcade::internal::{Message, label};

pub use super::layout::LANGUAGE_SCRIPT;

/// Each name, with the text of that file of `web`.
macro_rules! modules {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../../web/", $name)))),*]
    };
}

/// They are built in, so that a book is made from its pages and nothing else.
const MODULES: &[(&str, &str)] = modules![
    "book/copy.js",
    "book/language-offer.js",
    "book/main.js",
    "book/search.js",
    "book/spelling.js",
    "book/taught.js",
    "book/theme.js",
    "book/wide.js",
    "common/direction.js",
    "common/words.js"
];

/// For a served book, whose language is chosen in the page round it.
#[cfg(feature = "teacher")]
pub fn render(book: &Book) -> FileSet {
    render_with_menu(book, &[])
}

/// Every file of the book. All of its text comes from `book.pages`, so what is taken out of those is
/// neither printed nor found. `languages` are those of its menu.
pub fn render_with_menu(book: &Book, languages: &[Choice]) -> FileSet {
    let mut articles = Vec::new();
    for name in book.reading_order() {
        let mut article = Article::parse(name, &book.pages[name]);
        if book.is_for_learners(name) {
            article.events = add_buttons(&book.commands, article.events);
        }
        articles.push(article);
    }
    let contents = Contents::new(book, &articles);

    let mut site = book.files.clone();
    let mut add = |name: &str, text: String| site.insert(name.to_owned(), text.into());
    for (index, article) in articles.iter().enumerate() {
        let turn = previous_and_next(&articles, index);
        add(
            &html_name(article.name),
            page(article, &turn, &contents, languages),
        );
    }
    add(
        SEARCH_PAGE,
        search::page(book, &articles, &contents, languages),
    );
    add(PRINT_PAGE, print::page(book, &articles));
    add(STYLE_FILE, layout::style());
    add(SCRIPT_FILE, joined_script());
    site
}

fn page(
    article: &Article,
    previous_and_next: &str,
    contents: &Contents,
    languages: &[Choice],
) -> String {
    let mut anchors = Vec::new();
    for heading in &article.headings {
        anchors.push(heading.anchor.clone());
    }
    let text = article.to_html(&Placement {
        anchors: &anchors,
        address_of: &|link| link.to_html_address(),
        opens_folds: false,
    });
    let up = paths::to_root(article.name);
    let list = contents.to_html(Some(article), &|link| up.clone() + &link.to_html_address());
    let layout = Layout {
        name: article.name,
        title: article.title(),
        main: text + previous_and_next,
        contents: list,
        languages,
    };
    layout.to_html()
}

fn previous_and_next(articles: &[Article], index: usize) -> String {
    let here = &articles[index];
    let mut links = String::new();
    if index > 0 {
        links += &link_to_neighbor(here, &articles[index - 1], "prev", label!("Previous"));
    }
    if let Some(next) = articles.get(index + 1) {
        links += &link_to_neighbor(here, next, "next", label!("Next"));
    }
    format!("<nav class=\"neighbors\">{links}</nav>\n")
}

fn link_to_neighbor(here: &Article, other: &Article, relation: &str, label: Message) -> String {
    format!(
        "<a rel=\"{relation}\" href=\"{address}\"><small>{label}</small>{title}</a>",
        address = escape(&(paths::to_root(here.name) + &html_name(other.name))),
        label = words(label),
        title = escape(other.title()),
    )
}

fn built_in_module(wanted: &str) -> Result<String> {
    let found = MODULES.iter().find(|(name, _)| *name == wanted);
    let (_, text) = found.expect("MODULES lists all that the book's scripts import");
    Ok(text.to_string())
}

fn joined_script() -> String {
    let joined = script::join("book/main.js", &built_in_module);
    joined.expect("the built-in modules never change, and every test of the book joins them")
}
