//! Turns a bitmap about its middle.

use super::area::Area;
use super::bitmap::{Bitmap, EVERY_OTHER_BYTE, Edges, fade, gather, spread};
use crate::values::vec2::sin_cos;

/// Places are counted in 2^28ths of a pixel, so that a step along a row is one addition.
const FRACTION_BITS: u32 = 28;
const ONE: i64 = 1 << FRACTION_BITS;

/// The box around `place` once it has turned. It has the same middle.
pub fn bounds(place: Area, degrees: f64) -> Area {
    let (sin, cos) = sin_cos(degrees);
    let width = place.width() as f64;
    let height = place.height() as f64;
    let growth = |along: f64, across: f64| {
        ((along * cos.abs() + across * sin.abs() - along) / 2.0).ceil() as i32
    };
    let sideways = growth(width, height);
    let upward = growth(height, width);
    Area {
        left: place.left - sideways,
        top: place.top - upward,
        right: place.right + sideways,
        bottom: place.bottom + upward,
    }
}

/// The pixels of `seen`, when `source` is stretched over `place` and turned clockwise.
pub fn turn(source: &Bitmap, place: Area, degrees: f64, seen: Area, edges: Edges) -> Bitmap {
    let (sin, cos) = sin_cos(degrees);
    let middle = place.rect();
    let mut across = Axis::new(place.width(), source.width, cos);
    let mut down = Axis::new(place.height(), source.height, -sin);
    let mut turned = Bitmap::new(seen.width(), seen.height());
    for (y, row) in (seen.top..).zip(turned.pixels.chunks_mut(seen.width())) {
        let x = f64::from(seen.left) + 0.5 - middle.center_x();
        let y = f64::from(y) + 0.5 - middle.center_y();
        across.start(x * cos + y * sin);
        down.start(y * cos - x * sin);
        for pixel in row {
            let inside = across.inside().min(down.inside());
            if edges == Edges::Hard && inside >= ONE / 2 {
                *pixel = source.pixels[down.nearest() * source.width + across.nearest()];
            } else if edges == Edges::Smooth && inside > 0 {
                *pixel = smooth(source, across.neighbours(), down.neighbours());
                if inside < ONE {
                    *pixel = fade(*pixel, (inside >> (FRACTION_BITS - 8)) as u32);
                }
            }
            across.step();
            down.step();
        }
    }
    turned
}

/// Where a row of the screen is, along one side of the picture.
struct Axis {
    /// From the picture's middle, in pixels of the screen.
    on_screen: i64,
    /// From the middle of the source's first pixel, in pixels of the source.
    in_source: i64,
    /// What one pixel along the row adds to each of them.
    screen_step: i64,
    source_step: i64,
    /// From the middle to half a pixel past the edge.
    reach: i64,
    scale: f64,
    /// The middle of the source's last pixel, from that of its first.
    last: i64,
}

/// The source's pixels on either side of a place.
struct Neighbours {
    first: usize,
    second: usize,
    /// The second one's, in 256ths.
    share: u64,
}

fn fixed(number: f64) -> i64 {
    (number * ONE as f64) as i64
}

impl Axis {
    fn new(length: usize, source_length: usize, stride: f64) -> Axis {
        let scale = source_length as f64 / length as f64;
        Axis {
            on_screen: 0,
            in_source: 0,
            screen_step: fixed(stride),
            source_step: fixed(stride * scale),
            reach: (length as i64 + 1) * ONE / 2,
            scale,
            last: (source_length as i64 - 1) * ONE,
        }
    }

    fn start(&mut self, from_middle: f64) {
        self.on_screen = fixed(from_middle);
        self.in_source = fixed(from_middle * self.scale).wrapping_add(self.last / 2);
    }

    #[inline(always)]
    fn step(&mut self) {
        self.on_screen = self.on_screen.wrapping_add(self.screen_step);
        self.in_source = self.in_source.wrapping_add(self.source_step);
    }

    /// [`ONE`] or more if the whole pixel is inside the picture.
    #[inline(always)]
    fn inside(&self) -> i64 {
        self.reach.wrapping_sub(self.on_screen.wrapping_abs())
    }

    #[inline(always)]
    fn nearest(&self) -> usize {
        (self.in_source.wrapping_add(ONE / 2).min(self.last).max(0) >> FRACTION_BITS) as usize
    }

    #[inline(always)]
    fn neighbours(&self) -> Neighbours {
        let place = self.in_source.min(self.last).max(0);
        let first = place >> FRACTION_BITS;
        let share = place >> (FRACTION_BITS - 8) & 255;
        let second = first.wrapping_add(i64::from(share != 0));
        Neighbours {
            first: first as usize,
            second: second as usize,
            share: share as u64,
        }
    }
}

#[inline(always)]
fn smooth(source: &Bitmap, across: Neighbours, down: Neighbours) -> u32 {
    #[inline(always)]
    fn between(first: u64, second: u64, share: u64) -> u64 {
        let sum = (first << 8).wrapping_add(second.wrapping_sub(first).wrapping_mul(share));
        sum >> 8 & EVERY_OTHER_BYTE
    }
    let at =
        |x: usize, y: usize| spread(source.pixels[y.wrapping_mul(source.width).wrapping_add(x)]);
    let top = between(
        at(across.first, down.first),
        at(across.second, down.first),
        across.share,
    );
    let bottom = between(
        at(across.first, down.second),
        at(across.second, down.second),
        across.share,
    );
    gather(between(top, bottom, down.share))
}
