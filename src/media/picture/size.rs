//! How large a picture may be.

use crate::media::limits::{LONGEST_SIDE, MOST_MEGAPIXELS};
use crate::media::problem::Problem;
use crate::values::message::message;

/// A picture with more pixels than this is kept with less detail.
const KEPT_PIXELS: usize = 4096 * 4096;
/// The longer side of a drawing that asks for more than that.
const HUGE_DRAWING_SIDE: f64 = 2048.0;

pub fn check_size(width: usize, height: usize) -> Result<(), Problem> {
    if width == 0 || height == 0 {
        return Err(Problem::damaged(message!("it has no pixels.")));
    }
    if width.max(height) > LONGEST_SIDE || width * height > MOST_MEGAPIXELS * 1_000_000 {
        return Err(Problem::TooManyPixels { width, height });
    }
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
