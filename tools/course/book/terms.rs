//! The words and names that the glossary and the reference explain, for the search.

use super::article::Article;
use super::markdown;
use super::paths::{self, LocalLink, html_name};
use crate::language::core_pages::GLOSSARY;
use jzon::{JsonValue, object};
use pulldown_cmark::{Event, Tag, TagEnd};

const REFERENCE: &str = "lessons/reference.md";

/// A row of a table, below its head.
struct Row<'a> {
    /// The anchor of the heading above it.
    section: &'a str,
    cells: Vec<Vec<Event<'a>>>,
}

/// The `Terms` of `web/book/taught.js`.
pub fn to_json(articles: &[Article]) -> JsonValue {
    let mut glossary = Vec::new();
    let mut library = Vec::new();
    for article in articles {
        match article.name {
            GLOSSARY => glossary.extend(rows_of(article).iter().filter_map(glossary_term)),
            REFERENCE => library.extend(rows_of(article).iter().filter_map(library_term)),
            _ => {}
        }
    }
    object! { glossary: glossary, library: library }
}

/// Its cells are the word, its meaning, and a link to where it is taught.
fn glossary_term(row: &Row) -> Option<JsonValue> {
    let [word, meaning, lesson] = &row.cells[..] else {
        return None;
    };
    let link = lesson.iter().find_map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. }) => LocalLink::parse(dest_url),
        _ => None,
    })?;
    let target = LocalLink {
        path: &paths::resolve(GLOSSARY, link.path)?,
        section: link.section,
    };
    let words = markdown::plain_text(word);
    // A translated word has its English after it, in brackets.
    let both = words
        .strip_suffix(')')
        .and_then(|rest| rest.rsplit_once(" ("));
    let (own, english) = both.unwrap_or((&words, ""));
    let names = [own, english].into_iter().flat_map(|list| list.split(", "));
    let names: Vec<&str> = names
        .flat_map(|list| list.split("، "))
        .filter(|name| !name.is_empty())
        .collect();
    Some(object! {
        names: names,
        line: format!("{words}: {}", markdown::plain_text(meaning)),
        address: target.to_html_address(),
    })
}

/// Its first cell has the calls, and its last says what they do.
fn library_term(row: &Row) -> Option<JsonValue> {
    let [calls, .., meaning] = &row.cells[..] else {
        return None;
    };
    let names = code_in(calls);
    if names.is_empty() {
        return None;
    }
    let line = format!("{}: {}", names.join(", "), markdown::plain_text(meaning));
    Some(object! {
        names: names,
        line: line,
        address: format!("{}#{}", html_name(REFERENCE), row.section),
    })
}

fn code_in<'a>(cell: &'a [Event]) -> Vec<&'a str> {
    let mut pieces = Vec::new();
    for event in cell {
        if let Event::Code(code) = event {
            pieces.push(code.as_ref());
        }
    }
    pieces
}

fn rows_of<'a>(article: &'a Article<'a>) -> Vec<Row<'a>> {
    let mut rows = Vec::new();
    let mut headings = article.headings.iter();
    let mut section = "";
    let mut cells = Vec::new();
    let mut cell = Vec::new();
    for event in &article.events {
        match event {
            Event::Start(Tag::Heading { .. }) => {
                section = headings.next().map_or("", |heading| &heading.anchor);
            }
            Event::Start(Tag::TableRow) => cells.clear(),
            Event::Start(Tag::TableCell) => cell.clear(),
            Event::End(TagEnd::TableCell) => cells.push(cell.clone()),
            Event::End(TagEnd::TableRow) => rows.push(Row {
                section,
                cells: cells.clone(),
            }),
            _ => cell.push(event.clone()),
        }
    }
    rows
}
