//! Makes a bitmap larger or smaller, smoothly.

use super::area::Area;
use super::bitmap::Bitmap;

/// The weights of one new pixel's sources add up to this.
const WHOLE: u64 = 1 << 16;

/// The old pixels that make up one new pixel, along one axis.
struct Mix {
    first: usize,
    weights: Vec<u64>,
}

/// Each new pixel averages a window of the old ones. The window is never narrower than one old
/// pixel, so that enlarging blends between neighbours.
fn mixes(old: usize, new: usize, wanted: std::ops::Range<i32>) -> Vec<Mix> {
    let step = old as f64 / new as f64;
    let reach = step.max(1.0) / 2.0;
    let mix = |index: i32| {
        let middle = (f64::from(index) + 0.5) * step;
        let (start, end) = ((middle - reach).max(0.0), (middle + reach).min(old as f64));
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
struct Sum(u64, u64);

impl Sum {
    #[inline(always)]
    fn add(&mut self, pixel: u32, weight: u64) {
        let spread = |pair: u32| u64::from(pair & 0xff) | u64::from(pair & 0xff_0000) << 16;
        self.0 = self.0.wrapping_add(spread(pixel).wrapping_mul(weight));
        self.1 = self.1.wrapping_add(spread(pixel >> 8).wrapping_mul(weight));
    }

    #[inline(always)]
    fn pixel(self) -> u32 {
        let gather = |sum: u64| {
            let rounded = sum.wrapping_add((WHOLE / 2) << 32 | (WHOLE / 2));
            (rounded >> 16 & 0xff | rounded >> 32 & 0xff_0000) as u32
        };
        gather(self.0) | gather(self.1) << 8
    }
}

/// The whole of `source` at a new size.
pub fn resize(source: &Bitmap, width: usize, height: usize) -> Bitmap {
    resize_part(source, width, height, Area::at(0, 0, width, height))
}

/// Just `part` of what [`resize`] would give, so that a huge size costs no more than is seen.
pub fn resize_part(source: &Bitmap, width: usize, height: usize, part: Area) -> Bitmap {
    if (width, height) == (source.width, source.height) && part == source.area() {
        return source.clone();
    }
    let across = mixes(source.width, width, part.left..part.right);
    let mut pixels = Vec::with_capacity(part.width() * part.height());
    let mut sums = vec![Sum::default(); source.width];
    let mut row = Vec::with_capacity(source.width);
    for down in mixes(source.height, height, part.top..part.bottom) {
        let old_rows = source.pixels[down.first * source.width..].chunks(source.width);
        for (old_row, weight) in old_rows.zip(down.weights) {
            for (sum, pixel) in sums.iter_mut().zip(old_row) {
                sum.add(*pixel, weight);
            }
        }
        row.clear();
        row.extend(sums.iter_mut().map(|sum| std::mem::take(sum).pixel()));
        for mix in &across {
            let mut sum = Sum::default();
            for (pixel, weight) in row[mix.first..].iter().zip(&mix.weights) {
                sum.add(*pixel, *weight);
            }
            pixels.push(sum.pixel());
        }
    }
    Bitmap {
        width: part.width(),
        height: part.height(),
        pixels,
    }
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
