//! Lays text out in lines, and keeps the lines that it has drawn.

mod fonts;
mod line;
mod runs;
mod wrap;

use crate::paint::area::{Area, whole};
use crate::paint::cache::Cache;
use crate::paint::drawing::{Align, Label};
use crate::values::limits::TEXT_SIZE;
use crate::values::rect::Rect;
use anyhow::Result;
use fonts::Face;
pub use fonts::OF_TOOLS as TOOLS_FONT;
pub use line::PlacedLine;
use line::{Line, LineKey};
use runs::{drawable, is_invisible, is_right_to_left, line_width};
use std::rc::Rc;
use wrap::WrappedLine;

const LINE_SPACING: f64 = 1.25;
const CACHE_BYTES: usize = 512 * 1024;

/// All that decides where a text is broken into lines.
#[derive(PartialEq, Eq, Hash)]
struct WrapKey {
    face: Face,
    text: String,
    width: usize,
    most_lines: usize,
}

pub struct TextCache {
    lines: Cache<LineKey, Line>,
    wrapped: Cache<WrapKey, Vec<WrappedLine>>,
}

/// `None` for a size that draws nothing.
fn face_of(font: Option<&str>, size: f64) -> Result<Option<Face>> {
    if size.is_nan() || size < 1.0 {
        return Ok(None);
    }
    let size = size.min(TEXT_SIZE).round() as u16;
    Ok(Some(Face::named(font.unwrap_or(fonts::BUILT_IN), size)?))
}

/// From the top of one line to the top of the next.
fn spacing_of(face: Face) -> f64 {
    f64::from(face.size) * LINE_SPACING
}

/// The width of the longest line. A font that cannot be read is reported when it is drawn with.
pub fn width(font: Option<&str>, text: &str, size: f64) -> f64 {
    let Ok(Some(face)) = face_of(font, size) else {
        return 0.0;
    };
    let mut widest = 0;
    for line in text.lines() {
        widest = widest.max(line_width(face, line, is_right_to_left(line)));
    }
    widest as f64
}

/// False if a letter would show as a box in [`TOOLS_FONT`].
pub fn tools_can_draw(text: &str) -> bool {
    let Ok(face) = Face::named(TOOLS_FONT, 16) else {
        return false;
    };
    text.chars().all(|letter| {
        letter.is_ascii() || is_invisible(letter) || face.font_with(&[letter]).is_some()
    })
}

/// The pieces of a word that is too wide for one line in [`TOOLS_FONT`], or of a text with no spaces.
pub fn broken_for_tools(word: &str, size: f64, width: f64) -> Vec<String> {
    const MOST_PIECES: usize = 40;
    let mut pieces = Vec::new();
    if let Ok(Some(face)) = face_of(Some(TOOLS_FONT), size) {
        for line in wrap::lines(face, word, width as usize, MOST_PIECES) {
            pieces.push(line.text);
        }
    }
    pieces
}

impl TextCache {
    pub fn new() -> TextCache {
        let bytes_of =
            |lines: &Vec<WrappedLine>| lines.iter().map(|line| 2 * line.text.len() + 32).sum();
        TextCache {
            lines: Cache::new(CACHE_BYTES, Line::bytes),
            wrapped: Cache::new(CACHE_BYTES, bytes_of),
        }
    }

    /// Each line of the label that may be on `screen`, with its box.
    pub fn lay_out(
        &mut self,
        label: &Label,
        font: Option<&str>,
        screen: Area,
    ) -> Result<Vec<PlacedLine>> {
        let mut placed = Vec::new();
        let Some(face) = face_of(font, label.size)? else {
            return Ok(placed);
        };
        if !Rect::new(label.x, label.y, 0, 0).is_finite() {
            return Ok(placed);
        }
        let spacing = spacing_of(face);
        let lines_above = |y: f64| ((y - label.y) / spacing).ceil() as usize;
        let first = lines_above(f64::from(screen.top) - 2.0 * spacing);
        let end = lines_above(f64::from(screen.bottom));
        match label.align {
            Align::Wrapped { width, height } if width >= 1.0 && height > 0.0 => {
                // The last line needs no space below it.
                let after_first = ((height - f64::from(face.size)) / spacing) as usize;
                let most_lines = after_first.min(end).saturating_add(1);
                let lines = self.wrap(face, &label.text, whole(width) as usize, most_lines);
                for (index, line) in lines.iter().enumerate().take(end).skip(first) {
                    placed.push(self.place(label, face, index, &line.text, line.right_to_left));
                }
            }
            Align::Wrapped { .. } => {}
            Align::Left | Align::Center | Align::Right => {
                for (index, line) in label.text.lines().enumerate().take(end).skip(first) {
                    placed.push(self.place(label, face, index, line, is_right_to_left(line)));
                }
            }
        }
        Ok(placed)
    }

    fn wrap(
        &mut self,
        face: Face,
        text: &str,
        width: usize,
        most_lines: usize,
    ) -> Rc<Vec<WrappedLine>> {
        let text = wrap::start_of(text, most_lines, face);
        let key = WrapKey {
            face,
            text: text.to_owned(),
            width,
            most_lines,
        };
        self.wrapped
            .get(key, &mut |_| wrap::lines(face, text, width, most_lines))
    }

    /// `index` is how many lines of the label come before this one.
    fn place(
        &mut self,
        label: &Label,
        face: Face,
        index: usize,
        text: &str,
        right_to_left: bool,
    ) -> PlacedLine {
        let key = LineKey {
            face,
            color: label.color,
            text: drawable(text, face),
            right_to_left,
        };
        let line = self.lines.get(key, &mut Line::new);
        let own_width = line.width;
        let left_of_x = match label.align {
            Align::Wrapped { width, .. } if right_to_left => own_width as i32 - whole(width),
            Align::Left | Align::Wrapped { .. } => 0,
            Align::Center => own_width as i32 / 2,
            Align::Right => own_width as i32,
        };
        let top = whole(label.y + index as f64 * spacing_of(face));
        let place = Area::at(whole(label.x) - left_of_x, top, own_width, line.height);
        PlacedLine { line, place }
    }

    pub fn end_frame(&mut self) {
        self.lines.end_frame();
        self.wrapped.end_frame();
    }
}
