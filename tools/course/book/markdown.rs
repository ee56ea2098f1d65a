//! Reads Markdown, and changes the links in it.

use super::paths::LocalLink;
use pulldown_cmark::{Event, Options, Parser, Tag};
use std::ops::Range;

pub fn parser(markdown: &str) -> Parser<'_> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_HEADING_ATTRIBUTES;
    Parser::new_ext(markdown, options)
}

/// The words of some events, without their styles.
pub fn plain_text(events: &[Event]) -> String {
    let mut words = String::new();
    for event in events {
        if let Event::Text(text) | Event::Code(text) = event {
            words += text;
        }
    }
    words
}

/// Offers the path of each local link and picture to `change`. A `#section` after it is kept.
pub fn relink(markdown: &str, mut change: impl FnMut(&str) -> Option<String>) -> String {
    replace_at(markdown, link_places(markdown), |address| {
        let link = LocalLink::parse(address)?;
        if link.path.is_empty() {
            return None;
        }
        Some(change(link.path)? + &address[link.path.len()..])
    })
}

/// The same event, with what `new_address` gives in place of each local link in it.
pub fn with_new_links<'a>(
    event: &Event<'a>,
    new_address: &dyn Fn(&LocalLink) -> String,
) -> Event<'a> {
    let change = |address: &str| Some(new_address(&LocalLink::parse(address)?));
    let mut event = event.clone();
    match &mut event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
            if let Some(address) = change(dest_url) {
                *dest_url = address.into();
            }
        }
        Event::Html(html) | Event::InlineHtml(html) => {
            *html = replace_at(html, attribute_places(html), change).into();
        }
        _ => {}
    }
    event
}

/// Offers the text at each place to `change`. With `None`, that text stays.
fn replace_at(
    text: &str,
    mut places: Vec<Range<usize>>,
    mut change: impl FnMut(&str) -> Option<String>,
) -> String {
    places.sort_by_key(|place| place.start);
    let mut result = String::new();
    let mut copied_to = 0;
    for place in places {
        if place.start >= copied_to
            && let Some(new_text) = change(&text[place.clone()])
        {
            result += &text[copied_to..place.start];
            result += &new_text;
            copied_to = place.end;
        }
    }
    result + &text[copied_to..]
}

/// Where the address of each link and picture is written.
fn link_places(markdown: &str) -> Vec<Range<usize>> {
    let mut places = Vec::new();
    let events = parser(markdown).into_offset_iter();
    for (_, definition) in events.reference_definitions().iter() {
        places.extend(last_place(markdown, &definition.span, &definition.dest));
    }
    for (event, span) in events {
        match event {
            // A link with an `id` takes its address from one of those definitions.
            Event::Start(Tag::Link { dest_url, id, .. } | Tag::Image { dest_url, id, .. })
                if id.is_empty() =>
            {
                places.extend(last_place(markdown, &span, &dest_url));
            }
            Event::Html(_) | Event::InlineHtml(_) => {
                for place in attribute_places(&markdown[span.clone()]) {
                    places.push(span.start + place.start..span.start + place.end);
                }
            }
            _ => {}
        }
    }
    places
}

/// The last, since the words of a link may repeat its address.
fn last_place(markdown: &str, span: &Range<usize>, address: &str) -> Option<Range<usize>> {
    let start = span.start + markdown[span.clone()].rfind(address)?;
    Some(start..start + address.len())
}

/// Where the value of each `src` and `href` is written.
fn attribute_places(html: &str) -> Vec<Range<usize>> {
    let mut places = Vec::new();
    for attribute in [" src=\"", " href=\""] {
        for (index, _) in html.match_indices(attribute) {
            let start = index + attribute.len();
            if let Some(length) = html[start..].find('"') {
                places.push(start..start + length);
            }
        }
    }
    places
}
