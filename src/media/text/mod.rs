//! Lays text out in lines, and keeps the lines that it has drawn.

mod fonts;
mod runs;
mod wrap;

use crate::paint::area::{Area, whole};
use crate::paint::bitmap::{Bitmap, Sheet, fade};
use crate::paint::cache::Cache;
use crate::paint::drawing::{Align, Label};
use crate::paint::sprite::Sprite;
use crate::values::color::Color;
use crate::values::limits::TEXT_SIZE;
use crate::values::rect::Rect;
use anyhow::Result;
use fonts::Face;
use runs::{drawable, is_right_to_left, line_width};
use std::rc::Rc;
use wrap::Lines;

const LINE_SPACING: f64 = 1.25;
const CACHE_BYTES: usize = 512 * 1024;

/// One line of text, ready to draw.
pub struct Line {
    sprite: Sprite,
    /// How far tall accents, or the letters of a stand-in font, reach above the line's box.
    rise: i32,
    height: usize,
}

impl Line {
    fn new(face: Face, text: &str, right_to_left: bool, color: Color) -> Line {
        let mut pieces = Vec::new();
        let (ascent, height) = face
            .font()
            .map_or((0, 0), |font| (font.ascent(), font.height()));
        let (mut width, mut above, mut below) = (0, ascent, 0);
        for (font, run) in runs::of(face, text, right_to_left) {
            let (piece, baseline) = font.render(&run, color);
            width += piece.width;
            above = above.max(baseline);
            below = below.max(piece.height as i32 - baseline);
            pieces.push((piece, baseline));
        }
        let mut bitmap = Bitmap::new(width, (above + below) as usize);
        let mut left = 0;
        for (piece, baseline) in pieces {
            for (at, pixel) in piece.pixels.iter().enumerate() {
                let y = at / piece.width + (above - baseline) as usize;
                bitmap.pixels[y * width + left + at % piece.width] =
                    fade(*pixel, color.alpha.into());
            }
            left += piece.width;
        }
        Line {
            sprite: Sprite::new(&bitmap),
            rise: above - ascent,
            height: if width > 0 { height } else { 0 },
        }
    }

    pub fn draw(&self, target: &mut Sheet, place: Area) {
        let (top, all) = (place.top - self.rise, target.area());
        self.sprite.draw(target, place.left, top, all, None);
    }
}

pub struct Lettering {
    lines: Cache<(Face, Color, String, bool), Line>,
    /// By face, text, width and the most lines.
    wrapped: Cache<(Face, String, i32, usize), Lines>,
}

/// `None` for a size that draws nothing.
fn face_of(font: Option<&str>, size: f64) -> Result<Option<Face>> {
    let face = || {
        Face::named(
            font.unwrap_or(fonts::BUILT_IN),
            size.min(TEXT_SIZE).round() as u16,
        )
    };
    (size >= 1.0).then(face).transpose()
}

/// The width of the longest line. A font that cannot be read is reported when it is drawn with.
pub fn width(font: Option<&str>, text: &str, size: f64) -> f64 {
    let Ok(Some(face)) = face_of(font, size) else {
        return 0.0;
    };
    let widths = text
        .lines()
        .map(|line| line_width(face, line, is_right_to_left(line)));
    widths.max().unwrap_or(0) as f64
}

impl Lettering {
    pub fn new() -> Lettering {
        let bytes_of = |lines: &Lines| lines.iter().map(|line| 2 * line.0.len() + 32).sum();
        Lettering {
            lines: Cache::new(CACHE_BYTES, |line| line.sprite.bytes()),
            wrapped: Cache::new(CACHE_BYTES, bytes_of),
        }
    }

    /// Each line of the label that may be on `screen`, with its box.
    pub fn lay_out(
        &mut self,
        label: &Label,
        font: Option<&str>,
        screen: Area,
    ) -> Result<Vec<(Rc<Line>, Area)>> {
        let mut placed = Vec::new();
        let is_somewhere = Rect::new(label.x, label.y, 0, 0).is_finite();
        let Some(face) = face_of(font, label.size)?.filter(|_| is_somewhere) else {
            return Ok(placed);
        };
        let spacing = f64::from(face.size) * LINE_SPACING;
        let lines_until = |y: f64| ((y - label.y) / spacing).ceil() as usize;
        let first = lines_until(f64::from(screen.top) - 2.0 * spacing);
        let end = lines_until(f64::from(screen.bottom));
        let wrapped;
        let lines: Vec<(&str, bool)> = match label.align {
            Align::Wrapped { width, height } if width >= 1.0 && height > 0.0 => {
                // The last line needs no space below it.
                let most = ((height - f64::from(face.size)) / spacing) as usize;
                let (width, most) = (whole(width), most.min(end).saturating_add(1));
                let text = wrap::start_of(&label.text, most, face);
                let key = (face, text.to_owned(), width, most);
                wrapped = self
                    .wrapped
                    .get(key, &mut || wrap::lines(face, text, width as usize, most));
                let seen = wrapped.iter().take(end).skip(first);
                seen.map(|line| (line.0.as_str(), line.1)).collect()
            }
            Align::Wrapped { .. } => Vec::new(),
            _ => {
                let seen = label.text.lines().take(end).skip(first);
                seen.map(|line| (line, is_right_to_left(line))).collect()
            }
        };
        for (index, (text, right_to_left)) in lines.into_iter().enumerate() {
            let text = drawable(text, face);
            let key = (face, label.color, text.clone(), right_to_left);
            let line = self.lines.get(key, &mut || {
                Line::new(face, &text, right_to_left, label.color)
            });
            let own = line.sprite.width();
            let before = match label.align {
                Align::Wrapped { width, .. } if right_to_left => own as i32 - whole(width),
                Align::Left | Align::Wrapped { .. } => 0,
                Align::Center => own as i32 / 2,
                Align::Right => own as i32,
            };
            let top = whole(label.y + (first + index) as f64 * spacing);
            let place = Area::at(whole(label.x) - before, top, own, line.height);
            placed.push((line, place));
        }
        Ok(placed)
    }

    pub fn end_frame(&mut self) {
        self.lines.end_frame();
        self.wrapped.end_frame();
    }
}
