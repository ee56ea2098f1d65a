//! Loads a picture file: upright, and not too large.
//!
//! Errors in these modules finish a sentence that starts with the file's name.

pub mod background;
mod bmp;
mod header;
mod size;
mod svg;

use super::bytes::{damaged, undecodable};
use super::find::Source;
use super::format::{Format, identify, refusal};
use crate::paint::area::Area;
use crate::paint::bitmap::Bitmap;
use crate::paint::resize::resize;
use crate::platform::image::Decoded;
use crate::platform::program::tell;
use anyhow::{Result, anyhow, ensure};
use exif::{In, Tag};
use header::{Header, TouchUp};

pub struct Loaded {
    pub bitmap: Bitmap,
    /// The picture's own size. The bitmap of a very large one is smaller.
    pub size: Area,
    /// Whether saving it may have changed its colours a little.
    pub is_lossy: bool,
}

pub fn load(source: &Source) -> Result<Loaded> {
    read(source).map_err(|problem| anyhow!("{} {problem}", source.label))
}

fn read(source: &Source) -> Result<Loaded> {
    let file = &*source.bytes;
    let (format, name) = identify(file);
    let facts = header::exif(file);
    let header = match format {
        Format::Png => header::png(file),
        Format::Jpeg => header::jpeg(file),
        Format::Gif => header::gif(file),
        Format::Webp => header::webp(file),
        Format::Bmp => bmp::size(file).map(|_| Header::default()),
        Format::Tiff => header::tiff(file, facts.as_ref()),
        Format::Svg => svg::header(file),
        _ => Err(refusal((format, &name), "picture", "PNG or JPEG")),
    }?;
    let turn = |facts: exif::Exif| {
        facts
            .get_field(Tag::Orientation, In::PRIMARY)?
            .value
            .get_uint(0)
    };
    let ready = Decoded::ready(file);
    let orientation = match (format, facts.and_then(turn)) {
        _ if ready.is_some() => 1,
        // libtiff has done the mirroring, but it never swaps the rows with the columns.
        (Format::Tiff, Some(5 | 7)) => 5,
        (Format::Tiff, Some(6 | 8)) => 7,
        (Format::Tiff, _) | (_, None) => 1,
        (_, Some(orientation)) => orientation,
    };
    let (bitmap, (mut width, mut height)) = decode(file, ready, &header, format, &name)?;
    if format == Format::Svg {
        check_drawing(source, &bitmap)?;
    }
    if matches!(orientation, 5..=8) {
        (width, height) = (height, width);
    }
    Ok(Loaded {
        bitmap: upright(bitmap, orientation),
        size: Area::at(0, 0, width, height),
        is_lossy: matches!(format, Format::Jpeg | Format::Webp),
    })
}

fn check_drawing(source: &Source, drawn: &Bitmap) -> Result<()> {
    let advice = svg::beyond_sdl(&source.bytes).map(|parts| {
        format!("is an SVG picture with parts that games cannot draw: {parts}. Convert it to PNG.")
    });
    let blank = "is an SVG picture with no plain shapes in it, and games can draw no other kind. \
        Convert it to PNG.";
    let is_drawn = drawn.pixels.iter().any(|pixel| *pixel != 0);
    ensure!(is_drawn, advice.unwrap_or(blank.to_owned()));
    if let Some(advice) = advice {
        tell(&format!("note: {} {advice}", source.label));
    }
    Ok(())
}

/// The pixels to keep, and the picture's own size.
fn decode(
    file: &[u8],
    ready: Option<Decoded>,
    header: &Header,
    format: Format,
    name: &str,
) -> Result<(Bitmap, (usize, usize))> {
    if format == Format::Bmp
        && let Some(bitmap) = bmp::with_bit_fields(file)?
    {
        let size = (bitmap.width, bitmap.height);
        return Ok((bitmap, size));
    }
    let touch_up = header.touch_up.filter(|_| ready.is_none());
    let decoded = match ready {
        Some(decoded) => decoded,
        None => Decoded::new(header.rewritten.as_deref().unwrap_or(file))
            .map_err(|why| undecodable(name, why, "PNG"))?,
    };
    let is_needed = |touch_up: &TouchUp| *touch_up != TouchUp::Inks || decoded.is_argb();
    let touch_up = touch_up.filter(is_needed);
    let (width, height) = decoded.size();
    let merged = size::shrinking(width, height);
    let mut kept = Bitmap::new(width.div_ceil(merged), 0);
    kept.pixels.reserve(kept.width * height.div_ceil(merged));
    // A strip at a time, so that there is never a second copy at full size.
    for top in (0..height).step_by(merged * 128) {
        let rows = top..height.min(top + merged * 128);
        let mut strip = decoded.rows(rows).map_err(damaged)?;
        if let Some(touch_up) = touch_up {
            for pixel in &mut strip.pixels {
                *pixel = touch_up.apply(*pixel);
            }
        }
        let strip = resize(&strip, kept.width, strip.height.div_ceil(merged));
        kept.height += strip.height;
        kept.pixels.extend(strip.pixels);
    }
    Ok((kept, (width, height)))
}

/// Undoes an EXIF orientation, which says how the camera was held.
fn upright(mut bitmap: Bitmap, orientation: u32) -> Bitmap {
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
