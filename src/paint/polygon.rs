//! Filled polygons with smooth edges. The work grows with the pixels that are seen, not with the
//! polygon's size.

use super::area::Area;
use super::bitmap::{DrawTarget, blend, fade};
use super::drawing::Point;
use crate::values::rect::Rect;

/// Each row of pixels is measured along this many lines.
const LINES_PER_ROW: i32 = 4;
/// A line crosses an edge at a whole number of these parts of a pixel.
const STEPS: i32 = 64;

/// The box around the corners, unless there are too few or one is not a number.
pub fn bounds(corners: &[Point]) -> Option<Rect> {
    if corners.len() < 3 {
        return None;
    }
    let (mut left, mut top) = corners[0];
    let (mut right, mut bottom) = corners[0];
    for &(x, y) in corners {
        if !x.is_finite() || !y.is_finite() {
            return None;
        }
        left = left.min(x);
        top = top.min(y);
        right = right.max(x);
        bottom = bottom.max(y);
    }
    Some(Rect::new(left, top, right - left, bottom - top))
}

/// Fills all that the edges go round, so a star of five crossing lines has no hole.
pub fn fill(target: &mut DrawTarget, corners: &[Point], pixel: u32) {
    let around = bounds(corners).and_then(|rect| Area::of(rect.grow(1)));
    let Some(area) = around.and_then(|area| area.clip(target.area())) else {
        return;
    };
    let width = area.width();
    // How much more of each pixel is covered than of the one before it.
    let mut changes = vec![0; width + 2];
    let mut crossings = Vec::new();
    for y in area.top..area.bottom {
        for line in 0..LINES_PER_ROW {
            let level = f64::from(y) + (f64::from(line) + 0.5) / f64::from(LINES_PER_ROW);
            find_crossings(corners, level, area, &mut crossings);
            // How many more of the edges so far go down than up. Outside the polygon it is 0.
            let mut turns = 0;
            for &crossing in &crossings {
                let place = crossing >> 1;
                let was_inside = turns != 0;
                turns += 2 * (crossing & 1) - 1;
                let change = i32::from(turns != 0) - i32::from(was_inside);
                changes[(place / STEPS) as usize] += change * (STEPS - place % STEPS);
                changes[(place / STEPS) as usize + 1] += change * (place % STEPS);
            }
        }
        let row = &mut target.pixels[y as usize * target.width + area.left as usize..][..width];
        let mut covered = 0;
        let mut front = 0;
        for (back, change) in row.iter_mut().zip(&changes) {
            if *change != 0 {
                covered += change;
                front = fade(pixel, (covered * 255 / (STEPS * LINES_PER_ROW)) as u32);
            }
            match front >> 24 {
                0 => {}
                255 => *back = front,
                _ => *back = blend(front, *back),
            }
        }
        changes.fill(0);
    }
}

/// Where the edges cross a level line, from left to right. Each number is twice the steps from
/// the left of `area`, plus 1 for an edge that goes down.
fn find_crossings(corners: &[Point], level: f64, area: Area, crossings: &mut Vec<i32>) {
    crossings.clear();
    let (mut from_x, mut from_y) = corners[corners.len() - 1];
    for &(to_x, to_y) in corners {
        if (from_y <= level) != (to_y <= level) {
            let x = from_x + (to_x - from_x) * ((level - from_y) / (to_y - from_y));
            let x = (x - f64::from(area.left)).clamp(0.0, area.width() as f64);
            let place = (x * f64::from(STEPS) + 0.5) as i32;
            let crossing = 2 * place + i32::from(to_y > from_y);
            let index = crossings.partition_point(|other| *other < crossing);
            crossings.insert(index, crossing);
        }
        from_x = to_x;
        from_y = to_y;
    }
}
