//! One line of text as pixels.

use super::fonts::Face;
use super::runs;
use crate::paint::area::Area;
use crate::paint::bitmap::{Bitmap, DrawTarget, fade};
use crate::paint::sprite::Sprite;
use crate::values::color::Color;
use std::rc::Rc;

/// All that decides the pixels of a line.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct LineKey {
    pub face: Face,
    pub color: Color,
    pub text: String,
    pub right_to_left: bool,
}

pub struct Line {
    pub sprite: Sprite,
    /// How far tall accents, or the letters of a stand-in font, reach above the line's box.
    rise: i32,
    pub height: usize,
}

impl Line {
    /// Draws each run, and sets them side by side on one baseline.
    pub fn new(key: &LineKey) -> Line {
        let font = key.face.font();
        let ascent = font.as_ref().map_or(0, |font| font.ascent());
        let height = font.as_ref().map_or(0, |font| font.height());

        let mut pieces = Vec::new();
        let mut width = 0;
        let mut above = ascent;
        let mut below = 0;
        for shaped in runs::of(key.face, &key.text, key.right_to_left) {
            let (piece, baseline) = shaped.font.render(&shaped.run, key.color);
            width += piece.width;
            above = above.max(baseline);
            below = below.max(piece.height as i32 - baseline);
            pieces.push((piece, baseline));
        }

        let mut bitmap = Bitmap::new(width, (above + below) as usize);
        let mut left = 0;
        for (piece, baseline) in pieces {
            let top = (above - baseline) as usize;
            for (at, pixel) in piece.pixels.iter().enumerate() {
                let x = left + at % piece.width;
                let y = top + at / piece.width;
                bitmap.pixels[y * width + x] = fade(*pixel, key.color.alpha.into());
            }
            left += piece.width;
        }
        Line {
            sprite: Sprite::new(&bitmap),
            rise: above - ascent,
            height: if width > 0 { height } else { 0 },
        }
    }
}

/// A line, and its box on the screen.
pub struct PlacedLine {
    pub line: Rc<Line>,
    pub place: Area,
}

impl PlacedLine {
    pub fn draw(&self, target: &mut DrawTarget) {
        let top = self.place.top - self.line.rise;
        let everywhere = target.area();
        self.line
            .sprite
            .draw(target, self.place.left, top, everywhere, None);
    }
}
