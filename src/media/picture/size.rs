//! How large a picture may be.

use crate::media::bytes::damaged;
use anyhow::{Result, ensure};

const MOST_MEGAPIXELS: usize = 128;
const LONGEST_SIDE: usize = 32_000;
/// A picture with more pixels than this is kept with less detail.
const KEPT_PIXELS: usize = 4096 * 4096;
/// The longer side of a drawing that asks for more than that.
const HUGE_DRAWING_SIDE: f64 = 2048.0;

pub fn check_size(width: usize, height: usize) -> Result<()> {
    ensure!(width > 0 && height > 0, damaged("it has no pixels"));
    ensure!(
        width.max(height) <= LONGEST_SIDE && width * height <= MOST_MEGAPIXELS * 1_000_000,
        "is too big: {width} x {height} pixels. A picture may have {MOST_MEGAPIXELS} million \
         pixels, and {LONGEST_SIDE} on a side. Make it smaller in a picture editor."
    );
    Ok(())
}

/// How many pixels along each side are merged into one: 1 for all but very large pictures.
pub fn shrinking(width: usize, height: usize) -> usize {
    ((width * height) as f64 / KEPT_PIXELS as f64).sqrt().ceil() as usize
}

/// The pixels for an SVG file that asks for this size.
pub fn of_drawing(width: f64, height: f64) -> (usize, usize) {
    let longest = width.max(height);
    let is_huge = longest > LONGEST_SIDE as f64 || width * height > KEPT_PIXELS as f64;
    let scale = if is_huge {
        HUGE_DRAWING_SIDE / longest
    } else {
        1.0
    };
    let side = |length: f64| ((length * scale).round() as usize).max(1);
    (side(width), side(height))
}
