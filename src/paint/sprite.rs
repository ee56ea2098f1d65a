//! A bitmap that is prepared for being drawn again and again.

use super::area::Area;
use super::bitmap::{Bitmap, Sheet, blend};

/// Neighbours in one row that are all solid, and so are copied, or all see-through, and so are
/// blended. Invisible pixels are in no run, and cost nothing.
#[derive(Clone, Copy)]
struct Run {
    left: i32,
    right: i32,
    solid: bool,
}

/// A run-length encoded bitmap.
pub struct Sprite {
    bitmap: Bitmap,
    runs: Vec<Run>,
    /// Where each row's runs start, and last of all where they end.
    row_starts: Vec<usize>,
    /// The left and right of each row's longest solid run.
    solid_spans: Vec<(i32, i32)>,
}

impl Sprite {
    pub fn new(bitmap: Bitmap) -> Sprite {
        let (mut runs, mut row_starts, mut solid_spans) = (Vec::new(), vec![0], Vec::new());
        let kind = |pixel: u32| (pixel >> 24 != 0, pixel >> 24 == 255);
        for row in bitmap.pixels.chunks(bitmap.width.max(1)) {
            let (mut left, mut longest) = (0, (0, 0));
            for alike in row.chunk_by(|a, b| kind(*a) == kind(*b)) {
                let right = left + alike.len() as i32;
                let (visible, solid) = kind(alike[0]);
                if visible {
                    runs.push(Run { left, right, solid });
                }
                if solid && right - left > longest.1 - longest.0 {
                    longest = (left, right);
                }
                left = right;
            }
            row_starts.push(runs.len());
            solid_spans.push(longest);
        }
        Sprite {
            bitmap,
            runs,
            row_starts,
            solid_spans,
        }
    }

    pub fn width(&self) -> usize {
        self.bitmap.width
    }

    pub fn height(&self) -> usize {
        self.bitmap.height
    }

    pub fn bytes(&self) -> usize {
        self.bitmap.pixels.len() * size_of::<u32>() + self.runs.len() * size_of::<Run>()
    }

    pub fn solid_spans(&self) -> &[(i32, i32)] {
        &self.solid_spans
    }

    /// Draws the part that falls in `clip`, with the sprite's top-left corner at (`x`, `y`).
    pub fn draw(&self, target: &mut Sheet, x: i32, y: i32, clip: Area) {
        let place = Area::at(x, y, self.width(), self.height());
        let Some(seen) = place.clip(clip).and_then(|area| area.clip(target.area())) else {
            return;
        };
        let (first, last) = (seen.left - x, seen.right - x);
        for target_y in seen.top..seen.bottom {
            let row = (target_y - y) as usize;
            let from = &self.bitmap.pixels[row * self.bitmap.width..];
            let to = &mut target.pixels[target_y as usize * target.width..];
            for run in &self.runs[self.row_starts[row]..self.row_starts[row + 1]] {
                let (left, right) = (run.left.max(first), run.right.min(last));
                if left >= right {
                    continue;
                }
                let front = &from[left as usize..right as usize];
                let back = &mut to[(x + left) as usize..(x + right) as usize];
                if run.solid {
                    back.copy_from_slice(front);
                } else {
                    // Runs are short, and at opt-level 1 setting up a `zip` costs more than they do.
                    for (index, back) in back.iter_mut().enumerate() {
                        *back = blend(front[index], *back);
                    }
                }
            }
        }
    }
}
