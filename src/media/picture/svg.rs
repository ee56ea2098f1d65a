//! SVG files. SDL would draw one at whatever size it asks for, so it is put inside an `svg` element of our own.

use super::header::Header;
use super::size;
use crate::media::limits::MOST_SVG_MEGABYTES;
use crate::media::problem::Problem;
use crate::values::limits::MEGABYTE;
use crate::values::message::{Message, label};
use crate::values::rect::Rect;
use crate::values::words::quoted;

/// What browsers give to a drawing that names no size.
const USUAL_SIZE: (f64, f64) = (300.0, 150.0);
const PIXELS_PER_UNIT: [(&str, f64); 6] = [
    ("px", 1.0),
    ("pt", 96.0 / 72.0),
    ("mm", 96.0 / 25.4),
    ("cm", 96.0 / 2.54),
    ("in", 96.0),
    ("", 1.0),
];

/// Elements that SDL leaves out.
const UNDRAWN_ELEMENTS: [&str; 6] = ["use", "text", "image", "filter", "mask", "pattern"];
/// The words that SDL knows as the value of a colour.
const COLOR_WORDS: [&str; 13] = [
    "none", "url", "rgb", "black", "white", "gray", "grey", "red", "green", "blue", "yellow",
    "cyan", "magenta",
];

pub fn header(file: &[u8]) -> Result<Header, Problem> {
    if file.len() as u64 > MOST_SVG_MEGABYTES * MEGABYTE {
        return Err(Problem::SvgTooBig);
    }
    let text = String::from_utf8_lossy(file);
    let start = text.find("<svg").ok_or(Problem::CutShort)?;
    let drawing = &text[start..];
    let (tag, rest) = drawing.split_once('>').ok_or(Problem::CutShort)?;
    if !tag.ends_with('/') && !rest.contains("</svg") {
        return Err(Problem::CutShort);
    }

    let size = length(tag, "width").zip(length(tag, "height"));
    let view = view_box(tag).unwrap_or_else(|| {
        let (width, height) = size.unwrap_or(USUAL_SIZE);
        Rect::new(0, 0, width, height)
    });
    let (width, height) = size.unwrap_or((view.width, view.height));
    let (width, height) = size::of_drawing(width, height);
    // SDL takes its size from the last `svg` element, so the file's own become plain groups.
    let groups = drawing.replace("<svg", "<g").replace("</svg", "</g");
    // SDL makes every dash of a line, seen or not, which for a huge line never ends.
    let groups = groups.replace("stroke-dasharray", "unused");
    let view_box = format!("{} {} {} {}", view.x, view.y, view.width, view.height);
    let framed = format!(
        "<svg width='{width}' height='{height}' viewBox='{view_box}' \
         preserveAspectRatio='xMidYMid meet'>{groups}</svg>"
    );
    Ok(Header {
        touch_up: None,
        rewritten: Some(framed.into_bytes()),
    })
}

/// A list of what the file uses and SDL leaves out or gets wrong, if there is any.
pub fn beyond_sdl(file: &[u8]) -> Option<Message> {
    let text = String::from_utf8_lossy(file);
    let mut parts = Vec::new();
    for element in UNDRAWN_ELEMENTS {
        if text.contains(&format!("<{element}")) {
            parts.push(Message::verbatim(format!("<{element}>")));
        }
    }
    if let Some(name) = unknown_color(&text) {
        parts.push(label!("the colour name {name}", name = quoted(name)));
    }
    if has_late_gradient(&text) {
        parts.push(label!("a gradient that is defined after its shape"));
    }
    if parts.is_empty() {
        return None;
    }
    Some(Message::joined(", ", parts))
}

/// The first name of a colour that SDL does not know.
fn unknown_color(text: &str) -> Option<&str> {
    for property in ["fill", "stroke", "stop-color"] {
        for after_property in text.split(property).skip(1) {
            let Some(value) = after_property.strip_prefix(['=', ':']) else {
                continue;
            };
            let value = value.trim_start_matches(['"', '\'', ' ']);
            let end = value.find(|letter: char| !letter.is_ascii_alphabetic());
            let word = &value[..end.unwrap_or(value.len())];
            if !word.is_empty() && !COLOR_WORDS.contains(&word) {
                return Some(word);
            }
        }
    }
    None
}

/// SDL finds only the gradients that come before the shapes that use them.
fn has_late_gradient(text: &str) -> bool {
    for (at, link) in text.match_indices("url(#").take(100) {
        let (before, after) = text.split_at(at);
        let id = after[link.len()..].split(')').next().unwrap_or_default();
        let is_defined =
            before.contains(&format!("\"{id}\"")) || before.contains(&format!("'{id}'"));
        if !is_defined && after.contains("Gradient") {
            return true;
        }
    }
    false
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    // Between the quotes, names and values take turns.
    let mut pieces = tag.split(['"', '\'']);
    pieces.find(|piece| {
        piece
            .split(['=', ' ', '\t', '\r', '\n'])
            .any(|word| word == name)
    })?;
    pieces.next()
}

fn length(tag: &str, name: &str) -> Option<f64> {
    let text = attribute(tag, name)?.trim();
    for (unit, pixels) in PIXELS_PER_UNIT {
        if let Some(length) = text.strip_suffix(unit).and_then(number)
            && length > 0.0
        {
            return Some(length * pixels);
        }
    }
    None
}

fn view_box(tag: &str) -> Option<Rect> {
    let words = attribute(tag, "viewBox")?.split([',', ' ', '\t', '\r', '\n']);
    let numbers: Vec<f64> = words.filter_map(number).collect();
    match numbers[..] {
        [left, top, width, height] if width > 0.0 && height > 0.0 => {
            Some(Rect::new(left, top, width, height))
        }
        _ => None,
    }
}

fn number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.abs() < 1e9)
}
