//! The text that `web/book/search.js` looks through. It stands in the search page itself, since a
//! page on disk may fetch nothing.

use super::anchor::Anchors;
use crate::book::{self, Book, html_name};
use crate::web::page::in_script;
use jzon::{JsonValue, object};
use pulldown_cmark::{Event, Tag, TagEnd};

/// What stands under one heading.
struct Section {
    anchor: String,
    heading: String,
    text: String,
}

/// Every section of the book, as JSON that is safe inside a `<script>`.
pub fn index(book: &Book) -> String {
    let others = book.pages.keys();
    let others = others.filter(|name| !book.chapters.contains(name));
    let mut all = Vec::new();
    for name in book.chapters.iter().chain(others) {
        let Some(markdown) = book.pages.get(name) else {
            continue;
        };
        let title = book.title(name);
        // A source file is found by its path alone. Its text is the exercises' answers.
        let is_source = markdown.starts_with("# `");
        for section in sections(markdown) {
            let lines = section.text.lines().map(str::trim);
            let lines = lines.filter(|line| !is_source && !line.is_empty());
            all.push(object! {
                address: format!("{}#{}", html_name(name), section.anchor),
                page: title.as_str(),
                heading: section.heading.as_str(),
                lines: lines.collect::<Vec<_>>(),
                weight: weight(book, name),
            });
        }
    }
    in_script(&JsonValue::Array(all))
}

/// What is written for learners comes before the teacher's guide and the manual.
fn weight(book: &Book, name: &String) -> f64 {
    if book.chapters.contains(name) && !name.contains("/teacher/") {
        1.0
    } else {
        0.6
    }
}

/// Folded answers are left out, so that a search gives none away.
fn sections(markdown: &str) -> Vec<Section> {
    let (mut sections, mut anchors) = (Vec::<Section>::new(), Anchors::default());
    let mut events = book::parser(markdown);
    let (mut is_folded, mut cell) = (false, 0);
    while let Some(event) = events.next() {
        let piece = match &event {
            Event::Start(Tag::Heading { level, .. }) => {
                let end = Event::End(TagEnd::Heading(*level));
                let heading = book::plain_text(events.by_ref().take_while(|event| *event != end));
                sections.push(Section {
                    anchor: anchors.name(&heading),
                    heading,
                    text: String::new(),
                });
                continue;
            }
            Event::Html(html) if html.contains("<details") || html.contains("</details>") => {
                is_folded = !html.contains("</details>");
                continue;
            }
            Event::Text(text) | Event::Code(text) => text,
            Event::SoftBreak => " ",
            Event::Start(Tag::TableCell) => {
                cell += 1;
                ["", ": "].get(cell - 1).unwrap_or(&" · ")
            }
            Event::End(TagEnd::TableHead | TagEnd::TableRow | TagEnd::Paragraph)
            | Event::Start(Tag::Item | Tag::CodeBlock(_) | Tag::Paragraph | Tag::Table(_)) => {
                cell = 0;
                "\n"
            }
            _ => continue,
        };
        if let Some(section) = sections.last_mut().filter(|_| !is_folded) {
            section.text += piece;
        }
    }
    sections
}
