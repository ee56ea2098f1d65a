//! Turns the book into HTML pages that need no script, server or network.

use super::super::bundle::Bundle;
use super::super::html::{self, BASE_STYLE, escape};
use super::book::{self, Book, HOME};
use super::highlight::highlight;
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Tag, TagEnd};
use std::collections::HashMap;

pub fn render(book: &Book) -> Bundle {
    let mut site = book.files.clone();
    site.insert(
        "style.css".into(),
        [BASE_STYLE, include_str!("page.css")].concat().into(),
    );
    for name in book.pages.keys() {
        site.insert(html_name(name), page(book, name).into());
    }
    site
}

pub fn html_name(name: &str) -> String {
    name.strip_suffix(".md")
        .map_or_else(|| name.to_owned(), |stem| format!("{stem}.html"))
}

fn page(book: &Book, name: &str) -> String {
    let up = book::to_root(name);
    let (article, sections) = to_html(&book.pages[name], "");
    let home = format!("<a href=\"{up}{}\">Smiley Arcade</a>", html_name(HOME));
    let body = format!(
        "<header class=\"bar\">{home}<a href=\"#all-lessons\">Contents</a></header>\n\
         <main>\n{article}{}</main>\n\
         <nav class=\"contents\" id=\"all-lessons\" aria-label=\"Contents\">\n{}</nav>",
        neighbors(book, name),
        contents(book, name, &sections),
    );
    let head = format!("<link rel=\"stylesheet\" href=\"{up}style.css\">");
    html::document(&book.title(name), &head, &body)
}

/// The summary, with this page marked and its sections listed under it.
fn contents(book: &Book, name: &str, sections: &str) -> String {
    let up = book::to_root(name);
    let (list, _) = to_html(&book.contents, &up);
    let list = list.replace("<h1 id=\"", "<h1 id=\"contents-");
    let link = format!("<a href=\"{up}{}\"", html_name(name));
    let Some((before, after)) = list.split_once(&link) else {
        return list;
    };
    let after = after.replacen(
        "</a>",
        &format!("</a><ul class=\"sections\">{sections}</ul>"),
        1,
    );
    format!("{before}{link} aria-current=\"page\"{after}")
}

fn neighbors(book: &Book, name: &str) -> String {
    let Some(here) = book.chapters.iter().position(|chapter| chapter == name) else {
        return String::new();
    };
    let link = |index: Option<usize>, relation: &str, label: &str| {
        let other = book
            .chapters
            .get(index?)
            .filter(|other| book.pages.contains_key(*other))?;
        let (address, title) = (
            book::to_root(name) + &html_name(other),
            escape(&book.title(other)),
        );
        Some(format!(
            "<a rel=\"{relation}\" href=\"{address}\"><small>{label}</small>{title}</a>"
        ))
    };
    let links = [
        link(here.checked_sub(1), "prev", "Previous"),
        link(Some(here + 1), "next", "Next"),
    ];
    format!(
        "<nav class=\"turn\">{}</nav>\n",
        links.into_iter().flatten().collect::<String>()
    )
}

/// The HTML, and a list item for each second-level heading. `prefix` goes before each local link.
fn to_html(markdown: &str, prefix: &str) -> (String, String) {
    let markdown = book::relink(markdown, |link| Some(prefix.to_owned() + &html_name(link)));
    let mut events = book::parser(&markdown);
    let (mut styled, mut sections, mut anchors) = (Vec::new(), String::new(), HashMap::new());
    while let Some(event) = events.next() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(about))) => {
                let language = about.split([',', ' ']).next().unwrap_or_default();
                let lines = events
                    .by_ref()
                    .take_while(|event| !matches!(event, Event::End(_)));
                let code = highlight(language, &book::plain_text(lines));
                let block = format!(
                    "<pre><code class=\"language-{}\">{code}</code></pre>\n",
                    escape(language)
                );
                styled.push(Event::Html(block.into()));
            }
            Event::Start(Tag::Heading { level, .. }) => {
                let end = Event::End(TagEnd::Heading(level));
                let inside: Vec<_> = events.by_ref().take_while(|event| *event != end).collect();
                let words = book::plain_text(inside.clone());
                let id = anchor(&words, &mut anchors);
                if level == HeadingLevel::H2 {
                    sections += &format!("<li><a href=\"#{id}\">{}</a></li>", escape(&words));
                }
                styled.push(Event::Html(format!("<{level} id=\"{id}\">").into()));
                styled.extend(inside.into_iter().chain([end]));
            }
            Event::Start(Tag::Table(_)) => {
                styled.extend([Event::Html("<div class=\"wide\">".into()), event])
            }
            Event::End(TagEnd::Table) => styled.extend([event, Event::Html("</div>".into())]),
            other => styled.push(other),
        }
    }
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, styled.into_iter());
    (html, sections)
}

/// The same name that a forge and mdBook give a heading, so that one link works in all three.
fn anchor(heading: &str, seen: &mut HashMap<String, usize>) -> String {
    let mut name = heading.trim().to_lowercase().replace(' ', "-");
    name.retain(|letter| letter.is_alphanumeric() || ['-', '_'].contains(&letter));
    let count = seen
        .entry(name.clone())
        .and_modify(|count| *count += 1)
        .or_default();
    if *count == 0 {
        name
    } else {
        format!("{name}-{count}")
    }
}
