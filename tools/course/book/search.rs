//! The search page. It holds the text that `web/book/search.js` looks through, since a page on a
//! disk may fetch nothing.

use super::article::Article;
use super::contents::Contents;
use super::languages::Choice;
use super::layout::{self, Layout, words};
use super::paths::{SEARCH_PAGE, html_name};
use super::terms;
use crate::book::Book;
use crate::web::page::in_script;
use arcade::internal::{label, message};
use jzon::{JsonValue, object};
use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};

/// What is written for learners comes before the teacher's guide and the manual.
const WEIGHT_FOR_LEARNERS: f64 = 1.0;
const WEIGHT_FOR_TEACHERS: f64 = 0.6;

/// What stands under one heading.
#[derive(Default)]
struct SectionText {
    /// It has a line for each paragraph and each row of a table.
    text: String,
    /// The code that stands in its sentences and tables, and so is spoken about.
    code: Vec<String>,
}

pub fn page(
    book: &Book,
    articles: &[Article],
    contents: &Contents,
    languages: &[Choice],
) -> String {
    let main = format!(
        r#"<h1>{title}</h1>
{search_box}<noscript>{no_script}</noscript>
<p id="status" role="status"></p>
<ol id="results"></ol>
<script type="application/json" id="search-index">{index}</script>
<script type="application/json" id="search-terms">{terms}</script>
"#,
        title = words(label!("Search")),
        search_box = layout::search_box(SEARCH_PAGE),
        no_script = words(message!(
            "Search needs JavaScript, which is off in this browser."
        )),
        index = in_script(&index(book, articles)),
        terms = in_script(&terms::to_json(articles)),
    );
    let layout = Layout {
        name: SEARCH_PAGE,
        title: &label!("Search").to_string(),
        main,
        contents: contents.to_html(None, &|link| link.to_html_address()),
        languages,
    };
    layout.to_html()
}

/// A list with a `Section` of `web/book/search.js` for each heading.
fn index(book: &Book, articles: &[Article]) -> JsonValue {
    let mut sections = Vec::new();
    for article in articles {
        let weight = if book.is_for_learners(article.name) {
            WEIGHT_FOR_LEARNERS
        } else {
            WEIGHT_FOR_TEACHERS
        };
        for (heading, section) in article.headings.iter().zip(section_texts(article)) {
            // A source file is found by its path alone, since it has the exercises' answers.
            let lines = if book.generated.contains(article.name) {
                Vec::new()
            } else {
                lines_with_words(&section.text)
            };
            // A lesson's opening names what is new in it, and its steps teach that.
            let is_step = is_lesson(article.name) && heading.level != HeadingLevel::H1;
            sections.push(object! {
                address: format!("{}#{}", html_name(article.name), heading.anchor),
                page: article.title(),
                heading: heading.text.as_str(),
                lines: lines,
                weight: weight,
                stepCode: is_step.then_some(section.code),
            });
        }
    }
    JsonValue::Array(sections)
}

/// The name of a lesson's file starts with its number.
fn is_lesson(page: &str) -> bool {
    let file = page.strip_prefix("lessons/");
    file.is_some_and(|file| file.starts_with(|first: char| first.is_ascii_digit()))
}

fn lines_with_words(text: &str) -> Vec<&str> {
    let lines = text.lines().map(str::trim);
    lines.filter(|line| !line.is_empty()).collect()
}

/// One for each heading. Folded answers are left out, so that a search gives none away.
fn section_texts(article: &Article) -> Vec<SectionText> {
    let mut texts: Vec<SectionText> = Vec::new();
    let mut is_in_heading = false;
    let mut is_in_fold = false;
    let mut column = 0;
    for event in &article.events {
        let mut piece = "";
        match event {
            Event::Start(Tag::Heading { .. }) => {
                texts.push(SectionText::default());
                is_in_heading = true;
            }
            Event::End(TagEnd::Heading(_)) => is_in_heading = false,
            Event::Html(html) if html.contains("</details>") => is_in_fold = false,
            Event::Html(html) if html.contains("<details") => is_in_fold = true,
            Event::Text(text) | Event::Code(text) => piece = text,
            Event::SoftBreak => piece = " ",
            Event::Start(Tag::TableCell) => {
                piece = before_cell(column);
                column += 1;
            }
            Event::End(TagEnd::TableHead | TagEnd::TableRow | TagEnd::Paragraph)
            | Event::Start(Tag::Item | Tag::CodeBlock(_) | Tag::Paragraph | Tag::Table(_)) => {
                piece = "\n";
                column = 0;
            }
            _ => {}
        }
        if !is_in_heading
            && !is_in_fold
            && let Some(section) = texts.last_mut()
        {
            section.text += piece;
            if let Event::Code(code) = event {
                section.code.push(code.to_string());
            }
        }
    }
    texts
}

/// A row reads as "first: second · third".
fn before_cell(column: usize) -> &'static str {
    match column {
        0 => "",
        1 => ": ",
        _ => " · ",
    }
}
