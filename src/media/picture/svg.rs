//! SVG files. SDL would draw one at whatever size it asks for, so it gets a frame of our own.

use super::header::Header;
use super::size;
use crate::media::bytes::CUT_SHORT;
use crate::values::limits::MEGABYTE;
use crate::values::words::quoted;
use anyhow::{Context, Result, ensure};

const MOST_MEGABYTES: u64 = 4;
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

pub fn header(file: &[u8]) -> Result<Header> {
    ensure!(
        file.len() as u64 <= MOST_MEGABYTES * MEGABYTE,
        "is too big: an SVG picture may have {MOST_MEGABYTES} MB at most. Convert it to PNG."
    );
    let text = String::from_utf8_lossy(file);
    let drawing = &text[text.find("<svg").context(CUT_SHORT)?..];
    let (tag, rest) = drawing.split_once('>').context(CUT_SHORT)?;
    ensure!(tag.ends_with('/') || rest.contains("</svg"), CUT_SHORT);

    let size = length(tag, "width").zip(length(tag, "height"));
    let [left, top, across, down] = view_box(tag).unwrap_or_else(|| {
        let (width, height) = size.unwrap_or(USUAL_SIZE);
        [0.0, 0.0, width, height]
    });
    let (width, height) = size.unwrap_or((across, down));
    let (width, height) = size::of_drawing(width, height);
    // SDL takes its size from the last `svg` element, so the file's own become plain groups.
    let groups = drawing.replace("<svg", "<g").replace("</svg", "</g");
    // SDL makes every dash of a line, seen or not, which for a huge line never ends.
    let groups = groups.replace("stroke-dasharray", "unused");
    let framed = format!(
        "<svg width='{width}' height='{height}' viewBox='{left} {top} {across} {down}' \
         preserveAspectRatio='xMidYMid meet'>{groups}</svg>"
    );
    Ok(Header {
        touch_up: None,
        rewritten: Some(framed.into_bytes()),
    })
}

/// A list of what the file uses and SDL leaves out or gets wrong, if there is any.
pub fn beyond_sdl(file: &[u8]) -> Option<String> {
    const KNOWN_WORDS: &str =
        "none url rgb black white gray grey red green blue yellow cyan magenta";
    let text = String::from_utf8_lossy(file);
    let mut parts = Vec::new();
    for element in ["use", "text", "image", "filter", "mask", "pattern"] {
        if text.contains(&format!("<{element}")) {
            parts.push(format!("<{element}>"));
        }
    }
    let odd_color = |property| {
        text.split(property).skip(1).find_map(|rest: &str| {
            let value = rest
                .strip_prefix(['=', ':'])?
                .trim_start_matches(['"', '\'', ' ']);
            let word = value
                .split(|letter: char| !letter.is_ascii_alphabetic())
                .next()?;
            let is_odd = !word.is_empty() && !KNOWN_WORDS.split(' ').any(|known| known == word);
            is_odd.then(|| format!("the colour name {}", quoted(word)))
        })
    };
    parts.extend(
        ["fill", "stroke", "stop-color"]
            .into_iter()
            .find_map(odd_color),
    );
    let is_early = |(at, start): (usize, &str)| {
        let id = text[at + start.len()..]
            .split(')')
            .next()
            .unwrap_or_default();
        let is_defined = |quote| text[..at].contains(&format!("{quote}{id}{quote}"));
        text[at..].contains("Gradient") && !is_defined('"') && !is_defined('\'')
    };
    if text.match_indices("url(#").take(100).any(is_early) {
        parts.push("a gradient that is defined after its shape".to_owned());
    }
    (!parts.is_empty()).then(|| parts.join(", "))
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    let mut pieces = tag.split(['"', '\'']);
    pieces.find(|piece| piece.split(['=', ' ', '\t', '\r', '\n']).any(|w| w == name))?;
    pieces.next()
}

fn length(tag: &str, name: &str) -> Option<f64> {
    let text = attribute(tag, name)?.trim();
    let in_pixels = |(unit, pixels)| Some(number(text.strip_suffix(unit)?)? * pixels);
    let length: f64 = PIXELS_PER_UNIT.into_iter().find_map(in_pixels)?;
    (length > 0.0).then_some(length)
}

fn view_box(tag: &str) -> Option<[f64; 4]> {
    let words = attribute(tag, "viewBox")?.split([',', ' ', '\t', '\r', '\n']);
    let numbers: [f64; 4] = Vec::from_iter(words.filter_map(number)).try_into().ok()?;
    (numbers[2] > 0.0 && numbers[3] > 0.0).then_some(numbers)
}

fn number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.abs() < 1e9)
}
