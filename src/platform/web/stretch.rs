//! Scales the game's picture when the tools are drawn over it. At other times the browser does.

use super::pixels::{mix, mix_rows};
use crate::paint::area::Area;
use crate::paint::bitmap::{Bitmap, DrawTarget};
use anyhow::Result;

/// The two neighbours in the source that make one new pixel, along one side.
#[derive(Clone, Copy)]
struct Sample {
    first: usize,
    second: usize,
    /// How much of the second to take, out of 256.
    share: u32,
}

/// Scales a solid bitmap into `place`, which must be inside `target`.
pub fn stretch(
    source: &mut Bitmap,
    target: &mut DrawTarget,
    place: Area,
    hard_edges: bool,
) -> Result<()> {
    let columns = samples(source.width, place.width(), hard_edges);
    let widen = |y: usize, wide: &mut Vec<u32>| {
        let row = &source.pixels[y * source.width..][..source.width];
        let pixel = |column: &Sample| mix(row[column.first], row[column.second], column.share);
        wide.clear();
        wide.extend(columns.iter().map(pixel));
    };
    // Two rows of the source at the new width, and which rows they are. Many new rows share them.
    let mut upper = Vec::new();
    let mut lower = Vec::new();
    let mut upper_y = None;
    let mut lower_y = None;
    let rows = samples(source.height, place.height(), hard_edges);
    for (y, sample) in (place.top as usize..).zip(rows) {
        if upper_y != Some(sample.first) {
            if lower_y == Some(sample.first) {
                std::mem::swap(&mut upper, &mut lower);
            } else {
                widen(sample.first, &mut upper);
            }
            widen(sample.second, &mut lower);
            upper_y = Some(sample.first);
            lower_y = Some(sample.second);
        }
        let row = &mut target.pixels[y * target.width + place.left as usize..];
        mix_rows(&mut row[..place.width()], &upper, &lower, sample.share);
    }
    Ok(())
}

fn samples(old: usize, new: usize, hard_edges: bool) -> Vec<Sample> {
    let sample = |index: usize| {
        let middle = ((index as f64 + 0.5) * old as f64 / new as f64 - 0.5).max(0.0);
        let at = if hard_edges { middle.round() } else { middle };
        let first = (at as usize).min(old - 1);
        Sample {
            first,
            second: (first + 1).min(old - 1),
            share: (at.fract() * 256.0) as u32,
        }
    };
    (0..new).map(sample).collect()
}
