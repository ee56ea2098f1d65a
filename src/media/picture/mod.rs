//! Loads a picture file: upright, and not too large.

pub mod background;
mod bmp;
mod header;
mod orientation;
mod size;
mod svg;

use super::find::Source;
use super::format::{FileType, Format};
use super::identify::identify;
use super::problem::{Problem, Wanted};
use crate::paint::area::Area;
use crate::paint::bitmap::Bitmap;
use crate::paint::resize::resize;
use crate::platform::image::Decoded;
use crate::platform::notes::{explained, note_for_programmer};
use header::{Header, TouchUp};
use orientation::Orientation;

/// How many rows of the kept bitmap are made at a time.
const ROWS_PER_STRIP: usize = 128;

pub struct Loaded {
    pub bitmap: Bitmap,
    /// The picture's own size. The bitmap of a very large one is smaller.
    pub size: Area,
    /// Whether saving it may have changed its colours a little.
    pub is_lossy: bool,
}

pub fn load(source: &Source) -> anyhow::Result<Loaded> {
    read(source).map_err(|problem| problem.into_error(&source.label, Wanted::Picture))
}

fn read(source: &Source) -> Result<Loaded, Problem> {
    let file = &*source.bytes;
    let file_type = identify(file);
    let format = file_type.format;
    let facts = header::exif(file);
    let header = match format {
        Format::Png => header::png(file)?,
        Format::Jpeg => header::jpeg(file)?,
        Format::Gif => header::gif(file)?,
        Format::Webp => header::webp(file)?,
        Format::Bmp => {
            bmp::shape(file)?;
            Header::default()
        }
        Format::Tiff => header::tiff(file, facts.as_ref())?,
        Format::Svg => svg::header(file)?,
        _ => return Err(Problem::WrongType(file_type)),
    };
    let ready = Decoded::ready(file);
    let orientation = match ready {
        Some(_) => Orientation::UPRIGHT,
        None => Orientation::of(format, facts.as_ref()),
    };
    let (bitmap, mut size) = decode(file, file_type, ready, &header)?;
    if format == Format::Svg {
        check_drawing(source, &bitmap)?;
    }
    if orientation.swaps_sides() {
        size = Area::at(0, 0, size.height(), size.width());
    }
    Ok(Loaded {
        bitmap: orientation.undo(bitmap),
        size,
        is_lossy: matches!(format, Format::Jpeg | Format::Webp),
    })
}

/// An SVG of which only some parts were drawn gets a note. One of which none were is refused.
fn check_drawing(source: &Source, drawn: &Bitmap) -> Result<(), Problem> {
    let left_out = svg::beyond_sdl(&source.bytes).map(Problem::SvgPartsLeftOut);
    if drawn.pixels.iter().all(|pixel| *pixel == 0) {
        return Err(left_out.unwrap_or(Problem::SvgBlank));
    }
    if let Some(problem) = left_out {
        let error = problem.into_error(&source.label, Wanted::Picture);
        note_for_programmer(explained(&error));
    }
    Ok(())
}

/// The pixels to keep, and the picture's own size.
fn decode(
    file: &[u8],
    file_type: FileType,
    ready: Option<Decoded>,
    header: &Header,
) -> Result<(Bitmap, Area), Problem> {
    if file_type.format == Format::Bmp
        && let Some(bitmap) = bmp::with_bit_fields(file)?
    {
        let size = bitmap.area();
        return Ok((bitmap, size));
    }
    if let Some(decoded) = ready {
        return keep_pixels(&decoded, None);
    }
    let decoded = Decoded::new(header.rewritten.as_deref().unwrap_or(file)).map_err(|reason| {
        Problem::Undecodable {
            name: file_type.name,
            reason,
        }
    })?;
    let touch_up = match header.touch_up {
        Some(TouchUp::Inks) if !decoded.is_argb() => None,
        needed => needed,
    };
    keep_pixels(&decoded, touch_up)
}

/// Copies a strip at a time, so that there is never a second copy at full size.
fn keep_pixels(decoded: &Decoded, touch_up: Option<TouchUp>) -> Result<(Bitmap, Area), Problem> {
    let (width, height) = decoded.size();
    let merged = size::shrinking(width, height);
    let strip_height = merged * ROWS_PER_STRIP;
    let mut kept = Bitmap::new(width.div_ceil(merged), 0);
    kept.pixels.reserve(kept.width * height.div_ceil(merged));
    for top in (0..height).step_by(strip_height) {
        let rows = top..height.min(top + strip_height);
        let mut strip = decoded.rows(rows).map_err(Problem::Damaged)?;
        if let Some(touch_up) = touch_up {
            for pixel in &mut strip.pixels {
                *pixel = touch_up.apply(*pixel);
            }
        }
        let strip = resize(&strip, kept.width, strip.height.div_ceil(merged));
        kept.height += strip.height;
        kept.pixels.extend(strip.pixels);
    }
    Ok((kept, Area::at(0, 0, width, height)))
}
