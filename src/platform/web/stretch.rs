//! Scales the game's picture when the tools are drawn over it. At other times the browser does.

use super::pixels::{mix, mix_rows};
use crate::paint::area::Area;
use crate::paint::bitmap::{Bitmap, Sheet};
use anyhow::Result;

/// Two neighbours in the source, and how much of the second to take, out of 256.
type Sample = (usize, usize, u32);

/// Scales a solid bitmap into `place`, which must be inside `target`.
pub fn stretch(
    source: &mut Bitmap,
    target: &mut Sheet,
    place: Area,
    hard_edges: bool,
) -> Result<()> {
    let columns = samples(source.width, place.width(), hard_edges);
    let widen = |y: usize, wide: &mut Vec<u32>| {
        let row = &source.pixels[y * source.width..][..source.width];
        let pixel = |&(left, right, share): &Sample| mix(row[left], row[right], share);
        wide.clear();
        wide.extend(columns.iter().map(pixel));
    };
    let (mut upper, mut lower, mut widened) = (Vec::new(), Vec::new(), (usize::MAX, usize::MAX));
    let rows = samples(source.height, place.height(), hard_edges);
    for (y, (above, below, share)) in (place.top as usize..).zip(rows) {
        if widened != (above, below) {
            if widened.1 == above {
                std::mem::swap(&mut upper, &mut lower);
            } else {
                widen(above, &mut upper);
            }
            widen(below, &mut lower);
            widened = (above, below);
        }
        let row = &mut target.pixels[y * target.width + place.left as usize..];
        mix_rows(&mut row[..place.width()], &upper, &lower, share);
    }
    Ok(())
}

fn samples(old: usize, new: usize, hard_edges: bool) -> Vec<Sample> {
    let sample = |index: usize| {
        let middle = ((index as f64 + 0.5) * old as f64 / new as f64 - 0.5).max(0.0);
        let at = if hard_edges { middle.round() } else { middle };
        let first = (at as usize).min(old - 1);
        (first, (first + 1).min(old - 1), (at.fract() * 256.0) as u32)
    };
    (0..new).map(sample).collect()
}
