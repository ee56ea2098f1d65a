//! Makes a bitmap larger or smaller.

use super::area::Area;
use super::bitmap::{Bitmap, Edges};

/// The weights of one new pixel's sources add up to this.
const WHOLE: u64 = 1 << 16;

/// The old pixels that make up one new pixel, along one axis.
struct Mix {
    first: usize,
    weights: Vec<u64>,
}

/// Each new pixel averages a window of the old ones. The window is never narrower than one old
/// pixel, so that enlarging blends between neighbours.
fn mixes(old: usize, new: usize, wanted: std::ops::Range<i32>, edges: Edges) -> Vec<Mix> {
    let step = old as f64 / new as f64;
    let reach = step.max(1.0) / 2.0;
    let mix = |index: i32| {
        let middle = (f64::from(index) + 0.5) * step;
        if edges == Edges::Hard {
            return Mix {
                first: (middle as usize).min(old - 1),
                weights: vec![WHOLE],
            };
        }
        let start = (middle - reach).max(0.0);
        let end = (middle + reach).min(old as f64);
        let share = |edge: usize| {
            (((edge as f64).clamp(start, end) - start) / (end - start) * WHOLE as f64) as u64
        };
        let sources = start as usize..end.ceil() as usize;
        Mix {
            first: sources.start,
            weights: sources.map(|old| share(old + 1) - share(old)).collect(),
        }
    };
    wanted.map(mix).collect()
}

/// Sums of weighted pixels, with two of the four parts in each number.
#[derive(Clone, Copy, Default)]
struct Sum {
    red_and_blue: u64,
    alpha_and_green: u64,
}

impl Sum {
    #[inline(always)]
    fn add(&mut self, pixel: u32, weight: u64) {
        let spread = |pair: u32| u64::from(pair & 0xff) | u64::from(pair & 0xff_0000) << 16;
        self.red_and_blue = self
            .red_and_blue
            .wrapping_add(spread(pixel).wrapping_mul(weight));
        self.alpha_and_green = self
            .alpha_and_green
            .wrapping_add(spread(pixel >> 8).wrapping_mul(weight));
    }

    #[inline(always)]
    fn pixel(self) -> u32 {
        let gather = |sum: u64| {
            let rounded = sum.wrapping_add((WHOLE / 2) << 32 | (WHOLE / 2));
            (rounded >> 16 & 0xff | rounded >> 32 & 0xff_0000) as u32
        };
        gather(self.red_and_blue) | gather(self.alpha_and_green) << 8
    }
}

/// The whole of `source` at a new size.
pub fn resize(source: &Bitmap, width: usize, height: usize) -> Bitmap {
    let size = Area::at(0, 0, width, height);
    resize_part(source, source.area(), size, size, Edges::Smooth)
}

/// Stretches the pixels in `from`, and no others, to `size`. It gives just `part` of the result,
/// so that a huge size costs no more than is seen.
pub fn resize_part(source: &Bitmap, from: Area, size: Area, part: Area, edges: Edges) -> Bitmap {
    let mut resized = Bitmap {
        width: part.width(),
        height: part.height(),
        pixels: Vec::with_capacity(part.width() * part.height()),
    };
    let old_row =
        |y: usize| &source.pixels[(from.top as usize + y) * source.width + from.left as usize..];
    if (size.width(), size.height()) == (from.width(), from.height()) {
        for y in part.top..part.bottom {
            let row = &old_row(y as usize)[part.left as usize..part.right as usize];
            resized.pixels.extend_from_slice(row);
        }
        return resized;
    }
    let across = mixes(from.width(), size.width(), part.left..part.right, edges);
    let left = across[0].first;
    let last = &across[across.len() - 1];
    let mut sums = vec![Sum::default(); last.first + last.weights.len() - left];
    let mut row = Vec::with_capacity(sums.len());
    for down in mixes(from.height(), size.height(), part.top..part.bottom, edges) {
        // First the old rows are mixed into one, and then its pixels into the new ones.
        for (y, weight) in (down.first..).zip(down.weights) {
            for (sum, pixel) in sums.iter_mut().zip(&old_row(y)[left..]) {
                sum.add(*pixel, weight);
            }
        }
        row.clear();
        row.extend(sums.iter_mut().map(|sum| std::mem::take(sum).pixel()));
        for mix in &across {
            let mut sum = Sum::default();
            for (pixel, weight) in row[mix.first - left..].iter().zip(&mix.weights) {
                sum.add(*pixel, *weight);
            }
            resized.pixels.push(sum.pixel());
        }
    }
    resized
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_colour_stays_that_colour_at_any_size() {
        let source = Bitmap {
            width: 7,
            height: 13,
            pixels: vec![0xff12_80fe; 7 * 13],
        };
        for (width, height) in [(1, 1), (3, 40), (100, 9)] {
            let resized = resize(&source, width, height);
            assert_eq!(resized.pixels, vec![0xff12_80fe; width * height]);
        }
    }

    #[test]
    fn shrinking_averages() {
        let source = Bitmap {
            width: 2,
            height: 1,
            pixels: vec![0xff00_00c8, 0xff64_0000],
        };
        assert_eq!(resize(&source, 1, 1).pixels, [0xff32_0064]);
    }
}
