//! Finds the pieces of a text that are translated one at a time, and puts their translations in.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use std::mem::take;
use std::ops::Range;

/// A paragraph, a heading, an item of a list, a cell of a table, or the title of a fold.
pub struct Paragraph {
    pub place: Range<usize>,
    /// On one line, so that breaking the lines in another way outdates no translation.
    pub english: String,
    pub is_heading: bool,
}

impl Paragraph {
    fn at(text: &str, place: Range<usize>) -> Paragraph {
        let lines: Vec<&str> = text[place.clone()].lines().map(str::trim).collect();
        Paragraph {
            place,
            english: lines.join(" "),
            is_heading: false,
        }
    }
}

/// Those that have words outside their code, in their order.
pub fn in_markdown(text: &str) -> Vec<Paragraph> {
    let mut paragraphs = Vec::new();
    let mut open: Option<Range<usize>> = None;
    let mut words = String::new();
    let mut is_in_code = false;
    let mut is_trace_next = false;
    for (event, span) in Parser::new_ext(text, Options::ENABLE_TABLES).into_offset_iter() {
        if is_inline(&event) && !is_in_code {
            let place = open.get_or_insert(span.clone());
            place.end = place.end.max(span.end);
            match event {
                Event::Text(piece) => words += &piece,
                _ => words.push(' '),
            }
            continue;
        }
        if let Some(place) = open.take()
            && has_word(&words)
        {
            paragraphs.push(Paragraph {
                is_heading: matches!(event, Event::End(TagEnd::Heading(_))),
                ..Paragraph::at(text, place)
            });
        }
        words.clear();
        match event {
            Event::Start(Tag::CodeBlock(_)) => is_in_code = true,
            // The rows of a trace are a game's values, such as `true` and `Left`.
            Event::Html(html) => is_trace_next = html.starts_with("<!-- trace"),
            Event::End(TagEnd::TableHead) => is_in_code = take(&mut is_trace_next),
            Event::End(TagEnd::CodeBlock | TagEnd::Table) => is_in_code = false,
            Event::Start(Tag::HtmlBlock) => paragraphs.extend(in_elements(text, span, "summary")),
            _ => {}
        }
    }
    paragraphs
}

/// The labels of a diagram in SVG, but for those whose last attribute is `class="code"`.
pub fn in_diagram(text: &str) -> Vec<Paragraph> {
    let mut labels = in_elements(text, 0..text.len(), "text");
    labels.retain(|label| {
        has_word(&label.english) && !text[..label.place.start].ends_with("class=\"code\">")
    });
    labels
}

/// The text, with what `translate` gives in place of each paragraph. With `None`, the English stays.
pub fn replaced(
    text: &str,
    paragraphs: Vec<Paragraph>,
    mut translate: impl FnMut(&Paragraph) -> Option<String>,
) -> String {
    let mut result = String::new();
    let mut copied_to = 0;
    for paragraph in paragraphs {
        if let Some(words) = translate(&paragraph) {
            result += &text[copied_to..paragraph.place.start];
            result += &words;
            copied_to = paragraph.place.end;
        }
    }
    result + &text[copied_to..]
}

fn is_inline(event: &Event) -> bool {
    match event {
        Event::Start(tag) => is_inline(&Event::End(tag.to_end())),
        Event::End(tag) => matches!(
            tag,
            TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link | TagEnd::Image
        ),
        Event::Html(_) | Event::Rule => false,
        _ => true,
    }
}

/// Two small letters in a row. So "9b", "x = 0" and "WIDTH" need no translation.
fn has_word(text: &str) -> bool {
    let mut pairs = text.as_bytes().windows(2);
    pairs.any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_lowercase())
}

/// What stands inside each element of this name, in a part of the text.
fn in_elements(text: &str, part: Range<usize>, name: &str) -> Vec<Paragraph> {
    let mut paragraphs = Vec::new();
    for (index, _) in text[part.clone()].match_indices(&format!("<{name}")) {
        let tag = part.start + index;
        if let Some(tag_length) = text[tag..part.end].find('>')
            && let start = tag + tag_length + 1
            && let Some(length) = text[start..part.end].find(&format!("</{name}>"))
        {
            paragraphs.push(Paragraph::at(text, start..start + length));
        }
    }
    paragraphs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_replaced_and_code_is_not() {
        let text = "# A *title*\n\nOne\n[line](a.md) `x`.\n\n1. An item\n   goes on.\n\n\
                    | `x` | A cell |\n|---|---|\n| 5 | [9b](b.md) |\n\n```rust\nlet words = 1;\n```\n\n\
                    <details>\n<summary>A fold</summary>\n\n    indented code\n\n</details>\n";
        let expected = "# <A *title*>\n\n<One [line](a.md) `x`.>\n\n1. <An item goes on.>\n\n\
                    | `x` | <A cell> |\n|---|---|\n| 5 | [9b](b.md) |\n\n```rust\nlet words = 1;\n```\n\n\
                    <details>\n<summary><A fold></summary>\n\n    indented code\n\n</details>\n";
        let bracketed = |paragraph: &Paragraph| Some(format!("<{}>", paragraph.english));
        assert_eq!(replaced(text, in_markdown(text), bracketed), expected);
    }
}
