//! Loads a picture file: upright, not too large, and without its background.
//!
//! Errors in these modules finish a sentence that starts with the file's name.

mod background;
mod bmp;
mod header;
mod svg;
mod tiff;

use super::bytes::damaged;
use super::find::Source;
use super::format::{Format, identify, refusal};
use crate::paint::bitmap::Bitmap;
use crate::paint::resize::resize;
use crate::sdl::image::Decoded;
use anyhow::{Result, anyhow, ensure};
use header::{Header, TouchUp};
use std::ops::Range;

const MOST_MEGAPIXELS: usize = 128;
const LONGEST_SIDE: usize = 32_000;
/// A longer side is shrunk to this.
const KEPT_SIDE: usize = 2048;

pub fn load(source: &Source) -> Result<Bitmap> {
    read(source).map_err(|problem| anyhow!("{} {problem}", source.label))
}

fn read(source: &Source) -> Result<Bitmap> {
    let file = &*source.bytes;
    let (format, name) = identify(file);
    let header = match format {
        Format::Png => header::png(file),
        Format::Jpeg => header::jpeg(file),
        Format::Gif => header::gif(file),
        Format::Webp => header::webp(file),
        Format::Bmp => bmp::header(file),
        Format::Tiff => tiff::header(file),
        Format::Svg => svg::header(file),
        _ => Err(refusal((format, name), "picture", "PNG or JPEG")),
    }?;
    let mut bitmap = upright(decode(file, &header, format, name)?, header.orientation);
    ensure!(
        format != Format::Svg || bitmap.pixels.iter().any(|pixel| *pixel != 0),
        "is {name} with no plain shapes in it, and games can draw no other kind. Convert it to PNG."
    );
    if !(source.is_built_in() && format == Format::Png) {
        background::remove(&mut bitmap, matches!(format, Format::Jpeg | Format::Webp));
    }
    Ok(bitmap)
}

fn check_size((width, height): (usize, usize)) -> Result<()> {
    ensure!(width > 0 && height > 0, damaged("it has no pixels"));
    ensure!(
        width.max(height) <= LONGEST_SIDE && width * height <= MOST_MEGAPIXELS * 1_000_000,
        "is too big: {width} x {height} pixels. A picture may have {MOST_MEGAPIXELS} million \
         pixels, and {LONGEST_SIDE} on a side. Make it smaller in a picture editor."
    );
    Ok(())
}

fn decode(file: &[u8], header: &Header, format: Format, name: &str) -> Result<Bitmap> {
    if format == Format::Bmp
        && let Some(fields) = bmp::BitFields::of(file)?
    {
        return shrunk(header.size, |rows| Ok(fields.rows(rows)));
    }
    let decoded = Decoded::new(header.mended.as_deref().unwrap_or(file)).map_err(|why| {
        anyhow!(
            "is {name} that is damaged, or of a kind that this computer cannot read ({why}). \
             Download it again, or save it again as PNG."
        )
    })?;
    let is_needed = |touch_up: &TouchUp| *touch_up != TouchUp::Inks || decoded.is_argb();
    let touch_up = header.touch_up.filter(is_needed);
    shrunk(decoded.size(), |rows| {
        let mut strip = decoded.rows(rows).map_err(damaged)?;
        if let Some(touch_up) = touch_up {
            for pixel in &mut strip.pixels {
                *pixel = touch_up.apply(*pixel);
            }
        }
        Ok(strip)
    })
}

/// The size that fits in [`KEPT_SIDE`], in the same shape.
fn kept_size(width: f64, height: f64) -> (usize, usize) {
    let scale = (KEPT_SIDE as f64 / width.max(height)).min(1.0);
    let side = |length: f64| ((length * scale).round() as usize).max(1);
    (side(width), side(height))
}

/// Takes a large picture a strip at a time, so that there is never a second copy at full size.
fn shrunk(
    (width, height): (usize, usize),
    rows: impl Fn(Range<usize>) -> Result<Bitmap>,
) -> Result<Bitmap> {
    let (new_width, new_height) = kept_size(width as f64, height as f64);
    if (new_width, new_height) == (width, height) {
        return rows(0..height);
    }
    // Whole rows are merged here, so that no seam shows. The last resize does the rest.
    let merged = height / new_height;
    let mut narrow = Bitmap::new(new_width, 0);
    for top in (0..height).step_by(merged * 32) {
        let strip = rows(top..height.min(top + merged * 32))?;
        let strip = resize(&strip, new_width, strip.height.div_ceil(merged));
        narrow.height += strip.height;
        narrow.pixels.extend(strip.pixels);
    }
    Ok(resize(&narrow, new_width, new_height))
}

/// Undoes an EXIF orientation, which says how the camera was held.
fn upright(mut bitmap: Bitmap, orientation: usize) -> Bitmap {
    if matches!(orientation, 5..=8) {
        let mut turned = Bitmap::new(bitmap.height, bitmap.width);
        for (y, row) in bitmap.pixels.chunks(bitmap.width).enumerate() {
            for (x, pixel) in row.iter().enumerate() {
                turned.pixels[x * turned.width + y] = *pixel;
            }
        }
        bitmap = turned;
    }
    if matches!(orientation, 3 | 4 | 7 | 8) {
        bitmap.pixels.reverse();
    }
    if matches!(orientation, 2 | 4 | 6 | 8) {
        bitmap.mirror();
    }
    bitmap
}
