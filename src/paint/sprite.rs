//! A bitmap that is prepared for being drawn again and again.

use super::area::Area;
use super::bitmap::{BLACK, Bitmap, DrawTarget, blend};
use super::tint::Tint;

/// A see-through run shorter than this is kept as dots.
const SHORTEST_BLENDED_RUN: usize = 16;

/// Neighbours in one row that are all solid, and so are copied, or all see-through, and so are
/// blended. Invisible pixels are in no run, and cost nothing.
struct Run {
    y: i32,
    left: i32,
    right: i32,
    /// Where its first pixel is kept.
    start: u32,
    solid: bool,
}

/// One see-through pixel of a smooth edge. An edge's runs have a few pixels each, and one long
/// loop over them all is far quicker than a short loop for each.
struct Dot {
    x: i32,
    y: i32,
    pixel: u32,
}

/// A run-length encoded bitmap.
pub struct Sprite {
    width: usize,
    /// Those of the runs, one after another.
    pixels: Vec<u32>,
    runs: Vec<Run>,
    dots: Vec<Dot>,
    /// Where each row's runs and dots start, and last of all where they end.
    row_starts: Vec<RowStart>,
    /// Each row's longest solid run.
    solid_spans: Vec<Span>,
}

/// Indexes into a sprite's runs and dots.
#[derive(Clone, Copy)]
struct RowStart {
    run: usize,
    dot: usize,
}

/// The pixels of a row from `left` up to, but without, `right`.
#[derive(Clone, Copy)]
pub struct Span {
    pub left: i32,
    pub right: i32,
}

#[derive(PartialEq)]
enum Opacity {
    Invisible,
    SeeThrough,
    Solid,
}

#[inline(always)]
fn opacity(pixel: u32) -> Opacity {
    match pixel >> 24 {
        0 => Opacity::Invisible,
        255 => Opacity::Solid,
        _ => Opacity::SeeThrough,
    }
}

impl Sprite {
    pub fn new(bitmap: &Bitmap) -> Sprite {
        let mut sprite = Sprite {
            width: bitmap.width,
            pixels: Vec::new(),
            runs: Vec::new(),
            dots: Vec::new(),
            row_starts: vec![RowStart { run: 0, dot: 0 }],
            solid_spans: Vec::new(),
        };
        for row in bitmap.pixels.chunks(bitmap.width.max(1)) {
            sprite.add_row(row);
        }
        sprite.pixels.shrink_to_fit();
        sprite.dots.shrink_to_fit();
        sprite
    }

    fn add_row(&mut self, row: &[u32]) {
        let y = self.height() as i32;
        let mut left = 0;
        let mut longest = Span { left: 0, right: 0 };
        for alike in row.chunk_by(|a, b| opacity(*a) == opacity(*b)) {
            let right = left + alike.len() as i32;
            let solid = opacity(alike[0]) == Opacity::Solid;
            let visible = opacity(alike[0]) != Opacity::Invisible;
            if solid || (visible && alike.len() >= SHORTEST_BLENDED_RUN) {
                self.runs.push(Run {
                    y,
                    left,
                    right,
                    start: self.pixels.len() as u32,
                    solid,
                });
                self.pixels.extend_from_slice(alike);
            } else if visible {
                for (x, &pixel) in (left..).zip(alike) {
                    self.dots.push(Dot { x, y, pixel });
                }
            }
            if solid && right - left > longest.right - longest.left {
                longest = Span { left, right };
            }
            left = right;
        }
        self.row_starts.push(RowStart {
            run: self.runs.len(),
            dot: self.dots.len(),
        });
        self.solid_spans.push(longest);
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.solid_spans.len()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.pixels[..])
            + size_of_val(&self.row_starts[..])
            + size_of_val(&self.solid_spans[..])
            + size_of_val(&self.runs[..])
            + size_of_val(&self.dots[..])
    }

    pub fn solid_spans(&self) -> &[Span] {
        &self.solid_spans
    }

    /// Draws the part that falls in `clip`, with the sprite's top-left corner at (`x`, `y`).
    pub fn draw(&self, target: &mut DrawTarget, x: i32, y: i32, clip: Area, tint: Option<&Tint>) {
        let place = Area::at(x, y, self.width(), self.height());
        let Some(seen) = place.clip(clip).and_then(|area| area.clip(target.area())) else {
            return;
        };
        // The sprite's own columns that are seen.
        let first = seen.left - x;
        let last = seen.right - x;
        let start = self.row_starts[(seen.top - y) as usize];
        let end = self.row_starts[(seen.bottom - y) as usize];
        let from = &self.pixels[..];
        let to = &mut *target.pixels;
        let to_width = target.width;
        // The corner may be off the target, and then its index wraps round and back.
        let corner = index(x, y, to_width);

        for run in &self.runs[start.run..end.run] {
            let left = run.left.max(first);
            let right = run.right.min(last);
            if left >= right {
                continue;
            }
            let length = right.wrapping_sub(left) as usize;
            let front = &from
                [run.start.wrapping_add_signed(left.wrapping_sub(run.left)) as usize..][..length];
            let back = &mut to[corner.wrapping_add(index(left, run.y, to_width))..][..length];
            match tint {
                None if run.solid => back.copy_from_slice(front),
                None => {
                    for place in 0..length {
                        back[place] = blend(front[place], back[place]);
                    }
                }
                Some(tint) if run.solid => tint.blend_solid(front, back),
                Some(tint) => {
                    for place in 0..length {
                        back[place] = tint.blend(front[place], back[place]);
                    }
                }
            }
        }
        let dots = &self.dots[start.dot..end.dot];
        if let Some(tint) = tint {
            for dot in dots {
                if first <= dot.x && dot.x < last {
                    let back = &mut to[corner.wrapping_add(index(dot.x, dot.y, to_width))];
                    *back = tint.blend(dot.pixel, *back);
                }
            }
            return;
        }
        for dot in dots {
            if first <= dot.x && dot.x < last {
                let back = &mut to[corner.wrapping_add(index(dot.x, dot.y, to_width))];
                // A screen starts black, and on black there is nothing to mix in.
                *back = match *back {
                    BLACK => dot.pixel | BLACK,
                    other => blend(dot.pixel, other),
                };
            }
        }
    }
}

#[inline(always)]
fn index(x: i32, y: i32, width: usize) -> usize {
    (y as usize).wrapping_mul(width).wrapping_add(x as usize)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::bitmap::premultiply;
    use crate::values::random::Random;

    #[test]
    fn drawing_equals_blending_each_pixel_in_the_clip() {
        for seed in 0..200 {
            let mut random = Random::from_seed(seed);
            let mut pick = |count: u64| random.below(count) as i32;
            let mut bitmap = Bitmap::new(1 + pick(60) as usize, 1 + pick(20) as usize);
            let mut alpha = 0;
            for pixel in &mut bitmap.pixels {
                if pick(12) == 0 {
                    alpha = [0, 255, pick(256) as u32][pick(3) as usize];
                }
                *pixel = premultiply(alpha << 24 | pick(1 << 24) as u32);
            }
            let x = pick(70) - 30;
            let y = pick(30) - 10;
            let clip = Area::at(pick(30) - 10, pick(15) - 5, 45, 20);
            let mut drawn = Bitmap::new(50, 25);
            drawn.pixels.fill([BLACK, 0xff20_c080][pick(2) as usize]);

            let mut expected = drawn.clone();
            for (place, pixel) in bitmap.pixels.iter().enumerate() {
                let column = place % bitmap.width;
                let row = place / bitmap.width;
                let dot = Area::at(x + column as i32, y + row as i32, 1, 1);
                if let Some(dot) = dot.clip(clip) {
                    expected.as_target().fill(dot, *pixel);
                }
            }
            Sprite::new(&bitmap).draw(&mut drawn.as_target(), x, y, clip, None);
            assert!(drawn == expected, "seed {seed}");
        }
    }
}
