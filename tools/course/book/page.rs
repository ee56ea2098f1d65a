//! Turns the book into HTML pages that need no server or network. Only search and the copy buttons
//! need a script.

use super::anchor::Anchors;
use super::highlight::highlight;
use super::search;
use crate::base::bundle::Bundle;
use crate::base::html::{self, BASE_STYLE, escape};
use crate::book::{self, Book, HOME, html_name};
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Tag, TagEnd};

const SEARCH_PAGE: &str = "search.html";
const SCRIPTS: [(&str, &str); 2] = [
    ("copy.js", include_str!("../../../web/book/copy.js")),
    ("search.js", include_str!("../../../web/book/search.js")),
];

pub fn render(book: &Book) -> Bundle {
    let mut site = book.files.clone();
    site.insert(
        "style.css".into(),
        [BASE_STYLE, include_str!("page.css")].concat().into(),
    );
    site.extend(SCRIPTS.map(|(name, script)| (name.into(), script.into())));
    site.insert(SEARCH_PAGE.into(), search_page(book).into());
    for name in book.pages.keys() {
        site.insert(html_name(name), page(book, name).into());
    }
    site
}

fn page(book: &Book, name: &str) -> String {
    let (article, sections) = to_html(&book.pages[name], "");
    let main = article + &neighbors(book, name);
    let side = search_box(name) + &contents(book, name, &sections);
    whole_page(name, &book.title(name), "copy.js", &main, &side)
}

fn search_page(book: &Book) -> String {
    let main = format!(
        "<h1>Search</h1>\n{}<noscript>Search needs JavaScript, which is off in this browser.</noscript>\n\
         <p id=\"status\" role=\"status\"></p>\n<ol id=\"results\"></ol>\n\
         <script type=\"application/json\" id=\"sections\">{}</script>\n",
        search_box(SEARCH_PAGE),
        search::index(book),
    );
    let side = contents(book, SEARCH_PAGE, "");
    whole_page(SEARCH_PAGE, "Search", "search.js", &main, &side)
}

fn search_box(name: &str) -> String {
    format!(
        "<form role=\"search\" action=\"{}{SEARCH_PAGE}\">\
         <input type=\"search\" name=\"q\" placeholder=\"Search\" aria-label=\"Search the lessons\">\
         </form>\n",
        book::to_root(name)
    )
}

fn whole_page(name: &str, title: &str, script: &str, main: &str, side: &str) -> String {
    let up = book::to_root(name);
    let body = format!(
        "<header class=\"bar\"><a href=\"{up}{}\">Smiley Arcade</a>\
         <a href=\"{up}{SEARCH_PAGE}\">Search</a><a href=\"#all-lessons\">Contents</a></header>\n\
         <main>\n{main}</main>\n\
         <nav class=\"contents\" id=\"all-lessons\" aria-label=\"Contents\">\n{side}</nav>",
        html_name(HOME),
    );
    let head = format!(
        "<link rel=\"stylesheet\" href=\"{up}style.css\">\n<script defer src=\"{up}{script}\"></script>"
    );
    html::document(title, &head, &body)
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
    let (mut styled, mut sections, mut anchors) = (Vec::new(), String::new(), Anchors::default());
    while let Some(event) = events.next() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(about))) => {
                let language = about.split([',', ' ']).next().unwrap_or_default();
                let lines = events
                    .by_ref()
                    .take_while(|event| !matches!(event, Event::End(_)));
                let block = listing(language, &book::plain_text(lines));
                styled.push(Event::Html(block.into()));
            }
            Event::Start(Tag::Heading { level, .. }) => {
                let end = Event::End(TagEnd::Heading(level));
                let inside: Vec<_> = events.by_ref().take_while(|event| *event != end).collect();
                let words = book::plain_text(inside.clone());
                let id = anchors.name(&words);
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

/// `copy.js` gives each `.listing` a button. Commands are typed one at a time, so each line gets its
/// own. A diff gets none, since it would not compile.
fn listing(language: &str, code: &str) -> String {
    let plain = |code: &str| {
        let (class, code) = (escape(language), highlight(language, code));
        format!("<pre><code class=\"language-{class}\">{code}</code></pre>")
    };
    let with_button = |code: &str| format!("<div class=\"listing\">{}</div>\n", plain(code));
    match language {
        "diff" => plain(code) + "\n",
        "sh" if !code.contains("\\\n") => {
            let commands = code.lines().filter(|line| !line.trim().is_empty());
            let lines: String = commands.map(with_button).collect();
            format!("<div class=\"commands\">{lines}</div>\n")
        }
        _ => with_button(code),
    }
}
