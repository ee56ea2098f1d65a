//! The text of one page. Parsing is the slow part of making the book, so it is done once, for the
//! page itself, the print page and the search.

use super::anchor::Anchors;
use super::paths::LocalLink;
use super::{is_translated, listing, markdown};
use crate::base::html::escape;
use arcade::internal::direction::left_to_right_parts;
use arcade::internal::{label, language, message};
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Tag, TagEnd, TextMergeStream};

pub struct Article<'a> {
    /// The page's name in the book, such as `lessons/05-keep.md`.
    pub name: &'a str,
    pub events: Vec<Event<'a>>,
    pub headings: Vec<Heading>,
}

pub struct Heading {
    pub level: HeadingLevel,
    pub text: String,
    /// Its `id` on the article's own page.
    pub anchor: String,
}

/// What differs between an article's own page and the print page.
pub struct Placement<'a> {
    /// The `id` of each heading, in order.
    pub anchors: &'a [String],
    pub address_of: &'a dyn Fn(&LocalLink) -> String,
    pub opens_folds: bool,
}

impl<'a> Article<'a> {
    pub fn parse(name: &'a str, text: &'a str) -> Article<'a> {
        let events: Vec<Event> = TextMergeStream::new(markdown::parser(text)).collect();
        let mut anchors = Anchors::default();
        let mut headings = Vec::new();
        for (index, event) in events.iter().enumerate() {
            if let Event::Start(Tag::Heading { level, ref id, .. }) = *event {
                let text = markdown::plain_text(inside(&events, index, TagEnd::Heading(level)));
                let anchor = anchors.name(id.as_deref().unwrap_or(&text));
                headings.push(Heading {
                    level,
                    text,
                    anchor,
                });
            }
        }
        Article {
            name,
            events,
            headings,
        }
    }

    /// The text of its first heading.
    pub fn title(&self) -> &str {
        match self.headings.first() {
            Some(heading) => &heading.text,
            None => self.name,
        }
    }

    pub fn to_html(&self, placement: &Placement) -> String {
        let language = language::current();
        let is_translated = is_translated(self.name);
        let html = self.events_to_html(placement, is_translated && language.is_right_to_left());
        if is_translated || language.is_english() {
            return html;
        }
        let note = escape(&message!("This page is only in English.").to_string());
        format!(
            "<p class=\"only-english\">{note}</p>\n<div lang=\"en\" dir=\"ltr\">\n{html}</div>\n"
        )
    }

    fn events_to_html(&self, placement: &Placement, is_right_to_left: bool) -> String {
        let mut output = Vec::new();
        let mut headings_done = 0;
        let mut index = 0;
        while let Some(event) = self.events.get(index) {
            match event {
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                    let language = info.split([',', ' ']).next().unwrap_or_default();
                    let lines = inside(&self.events, index, TagEnd::CodeBlock);
                    output.push(raw(listing::to_html(
                        language,
                        &markdown::plain_text(lines),
                    )));
                    // Its lines and its end are done too.
                    index += lines.len() + 1;
                }
                Event::Start(Tag::Heading { level, .. }) => {
                    let anchor = &placement.anchors[headings_done];
                    output.push(raw(format!("<{level} id=\"{anchor}\">")));
                }
                Event::End(TagEnd::Heading(_)) => {
                    output.push(raw(link_to_heading(&placement.anchors[headings_done])));
                    output.push(event.clone());
                    headings_done += 1;
                }
                // A picture's words go in an attribute, so they must get no tags.
                Event::Start(Tag::Image { .. }) => {
                    let words = inside(&self.events, index, TagEnd::Image);
                    output.push(markdown::with_new_links(event, placement.address_of));
                    output.extend_from_slice(words);
                    index += words.len();
                }
                Event::Text(text) if is_right_to_left => output.push(raw(in_own_order(text))),
                Event::Code(code) => {
                    output.push(raw(format!(
                        "<code translate=\"no\">{}</code>",
                        escape(code)
                    )));
                }
                Event::Start(Tag::Table(_)) => {
                    output.push(raw("<div class=\"wide\">".to_owned()));
                    output.push(event.clone());
                }
                Event::End(TagEnd::Table) => {
                    output.push(event.clone());
                    output.push(raw("</div>".to_owned()));
                }
                Event::Html(html) if placement.opens_folds => {
                    let opened = raw(html.replace("<details", "<details open"));
                    output.push(markdown::with_new_links(&opened, placement.address_of));
                }
                _ => output.push(markdown::with_new_links(event, placement.address_of)),
            }
            index += 1;
        }
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, output.into_iter());
        html
    }
}

/// The events between the one at `start` and the next `end`.
fn inside<'e, 'a>(events: &'e [Event<'a>], start: usize, end: TagEnd) -> &'e [Event<'a>] {
    let rest = &events[start + 1..];
    let length = rest.iter().position(|event| *event == Event::End(end));
    &rest[..length.unwrap_or(rest.len())]
}

/// As HTML in which numbers, keys and Latin words run from left to right.
fn in_own_order(text: &str) -> String {
    let mut html = String::new();
    let mut copied_to = 0;
    for part in left_to_right_parts(text) {
        html += &escape(&text[copied_to..part.start]);
        html += &format!("<bdi dir=\"ltr\">{}</bdi>", escape(&text[part.clone()]));
        copied_to = part.end;
    }
    html + &escape(&text[copied_to..])
}

fn raw(html: String) -> Event<'static> {
    Event::Html(html.into())
}

/// A mouse can take a section's address from this. The style sheet gives it its sign.
fn link_to_heading(anchor: &str) -> String {
    let title = escape(&label!("Link to this section").to_string());
    format!(
        "<a class=\"here\" href=\"#{anchor}\" title=\"{title}\" tabindex=\"-1\" aria-hidden=\"true\"></a>"
    )
}
