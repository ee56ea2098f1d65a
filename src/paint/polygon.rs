//! Filled polygons with smooth edges. The work grows with the pixels that are seen, not with the
//! polygon's size.

use super::area::Area;
use super::bitmap::{Sheet, blend, fade};
use super::drawing::Point;
use crate::values::rect::Rect;

/// Each row of pixels is measured along this many lines.
const LINES_PER_ROW: i32 = 4;
/// A line crosses an edge at a whole number of these parts of a pixel.
const STEPS: i32 = 64;

/// The box around the corners, unless there are too few or one is not a number.
pub fn bounds(corners: &[Point]) -> Option<Rect> {
    let (mut least, mut most) = (*corners.get(2)?, corners[2]);
    for &(x, y) in corners {
        if !x.is_finite() || !y.is_finite() {
            return None;
        }
        least = (least.0.min(x), least.1.min(y));
        most = (most.0.max(x), most.1.max(y));
    }
    let (width, height) = (most.0 - least.0, most.1 - least.1);
    Some(Rect::new(least.0, least.1, width, height))
}

/// Fills all that the edges go round, so a star of five crossing lines has no hole.
pub fn fill(target: &mut Sheet, corners: &[Point], pixel: u32) {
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
            cross(corners, level, area, &mut crossings);
            let mut turns = 0;
            for &crossing in &crossings {
                let (place, was_inside) = (crossing >> 1, turns != 0);
                turns += 2 * (crossing & 1) - 1;
                let change = i32::from(turns != 0) - i32::from(was_inside);
                changes[(place / STEPS) as usize] += change * (STEPS - place % STEPS);
                changes[(place / STEPS) as usize + 1] += change * (place % STEPS);
            }
        }
        let row = &mut target.pixels[y as usize * target.width + area.left as usize..][..width];
        let (mut covered, mut front) = (0, 0);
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
fn cross(corners: &[Point], level: f64, area: Area, crossings: &mut Vec<i32>) {
    crossings.clear();
    let mut from = corners[corners.len() - 1];
    for &to in corners {
        if (from.1 <= level) != (to.1 <= level) {
            let x = from.0 + (to.0 - from.0) * ((level - from.1) / (to.1 - from.1));
            let x = (x - f64::from(area.left)).clamp(0.0, area.width() as f64);
            let place = (x * f64::from(STEPS) + 0.5) as i32;
            let crossing = 2 * place + i32::from(to.1 > from.1);
            crossings.insert(crossings.partition_point(|it| *it < crossing), crossing);
        }
        from = to;
    }
}
