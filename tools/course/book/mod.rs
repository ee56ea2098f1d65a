//! Gathers the lessons and all that they link to, as Markdown pages and pictures. Both `read` and
//! the mdBook site are made from this, so that a link to a source file works in either.

mod anchor;
mod highlight;
pub mod live;
pub mod page;
mod search;

use crate::base::bundle::{self, Bundle};
use crate::base::files;
use crate::model::course::{ADDED_LESSON, Lesson};
use anyhow::Result;
use pulldown_cmark::{Event, Options, Parser, Tag};
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

const SUMMARY: &str = "lessons/SUMMARY.md";
const FRONT_PAGE: &str = "lessons/README.md";
/// What the front page is called in the book.
pub const HOME: &str = "index.md";
const PICTURE_ENDINGS: [&str; 6] = ["png", "gif", "svg", "jpg", "webp", "bmp"];

#[derive(Default)]
pub struct Book {
    /// Markdown by its path from the course's folder. Every link leads to a page or a file here.
    pub pages: BTreeMap<String, String>,
    /// Pictures, and whatever else is not text.
    pub files: Bundle,
    /// The pages that the summary lists, in its order.
    pub chapters: Vec<String>,
    /// The summary without its heading, with links from the course's folder.
    pub contents: String,
    /// What is linked to, but is not in this copy of the course.
    pub missing: Vec<String>,
}

pub fn parser(markdown: &str) -> Parser<'_> {
    Parser::new_ext(
        markdown,
        Options::ENABLE_TABLES | Options::ENABLE_TASKLISTS | Options::ENABLE_STRIKETHROUGH,
    )
}

impl Book {
    pub fn gather(root: &Path) -> Result<Book> {
        let mut book = Book::default();
        let summary = String::from_utf8_lossy(&files::read(&root.join(SUMMARY))?).into_owned();
        let entries = summary
            .strip_prefix("# ")
            .and_then(|rest| rest.split_once('\n'));
        let mut waiting = vec![FRONT_PAGE.to_owned()];
        book.contents = relink(entries.map_or(&summary, |(_, rest)| rest), |link| {
            let path = resolve(SUMMARY, link)?;
            book.chapters.push(name_in_book(root, &path));
            waiting.push(path);
            book.chapters.last().cloned()
        });
        while let Some(path) = waiting.pop() {
            let name = name_in_book(root, &path);
            if book.pages.contains_key(&name) || book.files.contains_key(&name) {
                continue;
            }
            if !name.ends_with(".md") {
                book.files.insert(name, files::read(&root.join(&path))?);
                continue;
            }
            let origin = if name == HOME { FRONT_PAGE } else { &name };
            let markdown = relink(&book.markdown_for(root, &path)?, |link| {
                let target = resolve(origin, link).filter(|path| !["", SUMMARY].contains(&&**path));
                let target = target.unwrap_or_else(|| FRONT_PAGE.to_owned());
                let new_link = to_root(&name) + &name_in_book(root, &target);
                waiting.push(target);
                Some(new_link)
            });
            book.pages.insert(name, markdown);
        }
        Ok(book)
    }

    fn markdown_for(&mut self, root: &Path, path: &str) -> Result<String> {
        let place = root.join(path);
        if place.is_dir() {
            let children = bundle::children(&place).into_iter();
            let list: String = children
                .map(|(name, _)| format!("- [`{name}`](<{name}>)\n"))
                .collect();
            return Ok(format!("# `{path}`\n\n{list}"));
        }
        if !place.exists() {
            self.missing.push(path.to_owned());
            return Ok(format!(
                "# `{path}`\n\nThis file is not part of this copy of the course.\n"
            ));
        }
        let text = String::from_utf8_lossy(&files::read(&place)?).into_owned();
        let language = match ending(path) {
            "md" => return Ok(text),
            "rs" => "rust",
            "py" => "python",
            _ => "text",
        };
        Ok(format!(
            "# `{path}`\n\n``````{language}\n{}\n``````\n",
            text.trim_end()
        ))
    }

    /// The text of a page's first line, which is its heading.
    pub fn title(&self, page: &str) -> String {
        let heading = self.pages[page].lines().find(|line| line.starts_with('#'));
        plain_text(parser(heading.unwrap_or(page)))
    }
}

pub fn plain_text<'a>(events: impl IntoIterator<Item = Event<'a>>) -> String {
    let words = events.into_iter().filter_map(|event| match event {
        Event::Text(text) | Event::Code(text) => Some(text.into_string()),
        _ => None,
    });
    words.collect()
}

fn ending(path: &str) -> &str {
    path.rsplit_once('.').map_or("", |(_, ending)| ending)
}

/// A folder or a source file is shown as a page of its own.
fn name_in_book(root: &Path, path: &str) -> String {
    let place = root.join(path);
    let is_binary = || files::read(&place).is_ok_and(|bytes| str::from_utf8(&bytes).is_err());
    if path == FRONT_PAGE {
        HOME.to_owned()
    } else if place.is_dir() {
        format!("{path}/index.md")
    } else if ending(path) == "md"
        || place.exists() && PICTURE_ENDINGS.contains(&ending(path))
        || is_binary()
    {
        path.to_owned()
    } else {
        format!("{path}.md")
    }
}

/// A teacher's own exercises have no text, so their lesson is the front page.
pub fn page_of(lesson: &Lesson) -> String {
    match lesson.number {
        ADDED_LESSON => HOME.to_owned(),
        _ => format!("lessons/{}.md", lesson.name),
    }
}

pub fn html_name(name: &str) -> String {
    name.strip_suffix(".md")
        .map_or_else(|| name.to_owned(), |stem| format!("{stem}.html"))
}

/// The way up from a page to the top of the book: `../../`.
pub fn to_root(page: &str) -> String {
    "../".repeat(page.matches('/').count())
}

/// Where a link on a page leads, from the course's folder. `None` if that is outside it.
fn resolve(page: &str, link: &str) -> Option<String> {
    let mut parts: Vec<&str> = page.split('/').collect();
    parts.pop();
    for part in link.split('/') {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// Offers the path of each local link and picture to `change`. A `#section` after it is kept.
pub fn relink(markdown: &str, mut change: impl FnMut(&str) -> Option<String>) -> String {
    let (mut result, mut done) = (String::new(), 0);
    for place in link_places(markdown) {
        let link = &markdown[place.clone()];
        let path = link.split('#').next().unwrap_or_default();
        if path.is_empty() || path.contains(':') {
            continue;
        }
        if let Some(new_path) = change(path) {
            result += &markdown[done..place.start];
            result += &new_path;
            done = place.start + path.len();
        }
    }
    result + &markdown[done..]
}

fn link_places(markdown: &str) -> Vec<Range<usize>> {
    let find = |within: &Range<usize>, link: &str| {
        let start = within.start + markdown[within.clone()].rfind(link)?;
        Some(start..start + link.len())
    };
    let events = parser(markdown).into_offset_iter();
    let definitions = events.reference_definitions().iter();
    let mut places: Vec<_> = definitions
        .filter_map(|(_, link)| find(&link.span, &link.dest))
        .collect();
    for (event, range) in events {
        match event {
            Event::Start(Tag::Link { dest_url, id, .. } | Tag::Image { dest_url, id, .. })
                if id.is_empty() =>
            {
                places.extend(find(&range, &dest_url));
            }
            Event::Html(_) | Event::InlineHtml(_) => {
                for attribute in [" src=\"", " href=\""] {
                    for (index, _) in markdown[range.clone()].match_indices(attribute) {
                        let start = range.start + index + attribute.len();
                        places.extend(
                            markdown[start..]
                                .find('"')
                                .map(|length| start..start + length),
                        );
                    }
                }
            }
            _ => {}
        }
    }
    places.sort_by_key(|place| place.start);
    places
}
