//! Outlines, circles and lines. Each visits only pixels inside the target, whatever it is given.

use super::area::{Area, whole};
use super::bitmap::{DrawTarget, blend, fade};
use super::drawing::Point;
use crate::values::rect::Rect;

/// A border that lies just inside `area`.
pub fn outline(target: &mut DrawTarget, area: Area, thickness: f64, pixel: u32) {
    if thickness.is_nan() || thickness <= 0.0 {
        return;
    }
    let thickness = whole(thickness).max(1);
    let hole = Area {
        left: area.left + thickness,
        top: area.top + thickness,
        right: area.right - thickness,
        bottom: area.bottom - thickness,
    };
    if hole.clip(area).is_none() {
        return target.fill(area, pixel);
    }
    fill_around(target, area, hole, pixel);
}

/// Fills `area`, apart from a `hole` inside it.
pub fn fill_around(target: &mut DrawTarget, area: Area, hole: Area, pixel: u32) {
    let above = Area {
        bottom: hole.top,
        ..area
    };
    let below = Area {
        top: hole.bottom,
        ..area
    };
    let to_the_left = Area {
        left: area.left,
        right: hole.left,
        ..hole
    };
    let to_the_right = Area {
        left: hole.right,
        right: area.right,
        ..hole
    };
    for side in [above, below, to_the_left, to_the_right] {
        target.fill(side, pixel);
    }
}

pub fn circle(target: &mut DrawTarget, x: f64, y: f64, radius: f64, pixel: u32) {
    line(target, (x, y), (x, y), radius * 2.0, pixel);
}

/// A line with round ends and smooth edges: all that is near enough to the path.
pub fn line(target: &mut DrawTarget, from: Point, to: Point, thickness: f64, pixel: u32) {
    let (from_x, from_y) = from;
    let (to_x, to_y) = to;
    let run = to_x - from_x;
    let rise = to_y - from_y;
    let length_squared = run * run + rise * rise;
    if !(length_squared + thickness).is_finite() || thickness <= 0.0 {
        return;
    }
    let reach = thickness / 2.0 + 0.5;
    let bounds = Rect::new(from_x.min(to_x), from_y.min(to_y), run.abs(), rise.abs());
    let Some(area) = Area::of(bounds.grow(reach)).and_then(|area| area.clip(target.area())) else {
        return;
    };
    for y in area.top..area.bottom {
        let down = f64::from(y) + 0.5 - from_y;
        let mut left = area.left;
        let mut right = area.right;
        if rise.abs() >= 1.0 {
            // A long slanting line crosses each row in only a few pixels.
            let crossing = from_x + run * down / rise;
            let spread = reach * length_squared.sqrt() / rise.abs();
            left = left.max(whole(crossing - spread) - 1);
            right = right.min(whole(crossing + spread) + 1);
        }
        for x in left..right {
            let across = f64::from(x) + 0.5 - from_x;
            // How far along the path its nearest point is, from 0 to 1.
            let along = if length_squared > 0.0 {
                ((across * run + down * rise) / length_squared).clamp(0.0, 1.0)
            } else {
                0.0
            };
            let off_x = across - along * run;
            let off_y = down - along * rise;
            let inside = (reach - (off_x * off_x + off_y * off_y).sqrt()).min(1.0);
            if inside > 0.0 {
                let back = &mut target.pixels[y as usize * target.width + x as usize];
                *back = blend(fade(pixel, (inside * 255.0) as u32), *back);
            }
        }
    }
}
