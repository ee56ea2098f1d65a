//! BMP files: their size, and the pixels of the one kind that SDL gets wrong.

use super::size::check_size;
use crate::media::bytes::Order::Little;
use crate::media::bytes::{has, part};
use crate::media::problem::Problem;
use crate::paint::bitmap::{Bitmap, premultiply};

pub struct Shape {
    width: usize,
    height: usize,
    top_row_is_first: bool,
}

pub fn shape(file: &[u8]) -> Result<Shape, Problem> {
    // The oldest header has 12 bytes, and shorter numbers.
    let number_length = if has(file, 14, &[12, 0]) { 2 } else { 4 };
    let width = Little.number(file, 18, number_length)?;
    let signed_height = Little.number(file, 18 + number_length, number_length)? as i32;
    let height = signed_height.unsigned_abs() as usize;
    check_size(width, height)?;
    Ok(Shape {
        width,
        height,
        top_row_is_first: signed_height < 0,
    })
}

/// A file that says which bits of a pixel hold each colour. SDL knows only the usual choices.
/// `None` for any other kind of file.
pub fn with_bit_fields(file: &[u8]) -> Result<Option<Bitmap>, Problem> {
    const BIT_FIELDS: u8 = 3;
    let shape = shape(file)?;
    let Ok(&[bits @ (16 | 32), 0, BIT_FIELDS, 0, 0, 0]) = part(file, 28, 6) else {
        return Ok(None);
    };
    let mut bitmap = raw_pixels(file, &shape, usize::from(bits / 8))?;
    let field = |at| Little.number(file, at, 4).map(|number| number as u32);
    let header_length = field(14)?;
    let mut alpha_mask = if header_length >= 56 { field(66)? } else { 0 };
    // Some programs declare an alpha and leave it at 0 everywhere.
    if bitmap.pixels.iter().all(|pixel| pixel & alpha_mask == 0) {
        alpha_mask = 0;
    }
    let masks = [alpha_mask, field(54)?, field(58)?, field(62)?];
    for pixel in &mut bitmap.pixels {
        let parts = masks.map(|mask| level(*pixel, mask));
        *pixel = premultiply(u32::from_be_bytes(parts));
    }
    Ok(Some(bitmap))
}

/// Each pixel as the file stores it, with the top row first.
fn raw_pixels(file: &[u8], shape: &Shape, pixel_length: usize) -> Result<Bitmap, Problem> {
    let row_length = (shape.width * pixel_length).next_multiple_of(4);
    let start = Little.number(file, 10, 4)?;
    let data = part(file, start, shape.height * row_length)?;
    let mut bitmap = Bitmap::new(shape.width, shape.height);
    for (index, row) in data.chunks(row_length).enumerate() {
        let y = if shape.top_row_is_first {
            index
        } else {
            shape.height - 1 - index
        };
        for x in 0..shape.width {
            let pixel = Little.number(row, x * pixel_length, pixel_length)?;
            bitmap.pixels[y * shape.width + x] = pixel as u32;
        }
    }
    Ok(bitmap)
}

/// The bits under `mask`, as a number from 0 to 255. With no mask, it is 255.
fn level(pixel: u32, mask: u32) -> u8 {
    if mask == 0 {
        return 255;
    }
    (u64::from(pixel & mask) * 255 / u64::from(mask)) as u8
}
