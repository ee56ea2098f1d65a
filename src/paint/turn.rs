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
    let (width, height) = (place.width() as f64, place.height() as f64);
    let growth = |along: f64, across: f64| {
        ((along * cos.abs() + across * sin.abs() - along) / 2.0).ceil() as i32
    };
    let (sideways, upward) = (growth(width, height), growth(height, width));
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
    /// From the middle, in pixels of the screen, and the same in pixels of the source.
    place: (i64, i64),
    stride: (i64, i64),
    /// From the middle to half a pixel past the edge.
    reach: i64,
    scale: f64,
    /// The middle of the source's last pixel, from that of its first.
    last: i64,
}

fn fixed(number: f64) -> i64 {
    (number * ONE as f64) as i64
}

impl Axis {
    fn new(length: usize, source_length: usize, stride: f64) -> Axis {
        let scale = source_length as f64 / length as f64;
        Axis {
            place: (0, 0),
            stride: (fixed(stride), fixed(stride * scale)),
            reach: (length as i64 + 1) * ONE / 2,
            scale,
            last: (source_length as i64 - 1) * ONE,
        }
    }

    fn start(&mut self, from_middle: f64) {
        let in_source = fixed(from_middle * self.scale).wrapping_add(self.last / 2);
        self.place = (fixed(from_middle), in_source);
    }

    #[inline(always)]
    fn step(&mut self) {
        self.place.0 = self.place.0.wrapping_add(self.stride.0);
        self.place.1 = self.place.1.wrapping_add(self.stride.1);
    }

    /// [`ONE`] or more if the whole pixel is inside the picture.
    #[inline(always)]
    fn inside(&self) -> i64 {
        self.reach.wrapping_sub(self.place.0.wrapping_abs())
    }

    #[inline(always)]
    fn nearest(&self) -> usize {
        (self.place.1.wrapping_add(ONE / 2).min(self.last).max(0) >> FRACTION_BITS) as usize
    }

    /// The source's pixels on either side, and the second one's share in 256ths.
    #[inline(always)]
    fn neighbours(&self) -> (usize, usize, u64) {
        let place = self.place.1.min(self.last).max(0);
        let (first, share) = (place >> FRACTION_BITS, place >> (FRACTION_BITS - 8) & 255);
        let second = first.wrapping_add(i64::from(share != 0));
        (first as usize, second as usize, share as u64)
    }
}

#[inline(always)]
fn smooth(source: &Bitmap, across: (usize, usize, u64), down: (usize, usize, u64)) -> u32 {
    #[inline(always)]
    fn between(first: u64, second: u64, share: u64) -> u64 {
        let sum = (first << 8).wrapping_add(second.wrapping_sub(first).wrapping_mul(share));
        sum >> 8 & EVERY_OTHER_BYTE
    }
    let at =
        |x: usize, y: usize| spread(source.pixels[y.wrapping_mul(source.width).wrapping_add(x)]);
    let top = between(at(across.0, down.0), at(across.1, down.0), across.2);
    let bottom = between(at(across.0, down.1), at(across.1, down.1), across.2);
    gather(between(top, bottom, down.2))
}
