//! One line of text as pixels.

use super::fonts::Face;
use super::runs;
use crate::paint::area::Area;
use crate::paint::bitmap::{Bitmap, DrawTarget, fade};
use crate::paint::sprite::Sprite;
use crate::values::color::Color;
use std::cell::OnceCell;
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
    key: LineKey,
    pub width: usize,
    pub height: usize,
    /// Made when it is first drawn. A check often asks only where a line is.
    pixels: OnceCell<Pixels>,
}

struct Pixels {
    sprite: Sprite,
    /// How far tall accents, or the letters of a stand-in font, reach above the line's box.
    rise: i32,
}

impl Line {
    pub fn new(key: &LineKey) -> Line {
        let width = runs::line_width(key.face, &key.text, key.right_to_left);
        let height = key.face.font().map_or(0, |font| font.height());
        Line {
            key: key.clone(),
            width,
            height: if width > 0 { height } else { 0 },
            pixels: OnceCell::new(),
        }
    }

    /// About how much memory it takes, once it is drawn.
    pub fn bytes(&self) -> usize {
        2 * self.width * self.height
    }
}

impl Pixels {
    /// Draws each run, and sets them side by side on one baseline.
    fn new(key: &LineKey) -> Pixels {
        let ascent = key.face.font().map_or(0, |font| font.ascent());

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
        Pixels {
            sprite: Sprite::new(&bitmap),
            rise: above - ascent,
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
        let pixels = self.line.pixels.get_or_init(|| Pixels::new(&self.line.key));
        let top = self.place.top - pixels.rise;
        let everywhere = target.area();
        pixels
            .sprite
            .draw(target, self.place.left, top, everywhere, None);
    }
}
