//! BMP files: their size, and the pixels of the one kind that SDL gets wrong.

use super::size::check_size;
use crate::media::bytes::Order::Little;
use crate::media::bytes::{has, part};
use crate::paint::bitmap::{Bitmap, premultiply};
use anyhow::Result;

/// The width, and the height, which is negative when the top row comes first.
pub fn size(file: &[u8]) -> Result<(usize, i32)> {
    // The oldest header has 12 bytes, and shorter numbers.
    let side = if has(file, 14, &[12, 0]) { 2 } else { 4 };
    let width = Little.number(file, 18, side)?;
    let height = Little.number(file, 18 + side, side)? as i32;
    check_size(width, height.unsigned_abs() as usize)?;
    Ok((width, height))
}

/// A file that says which bits of a pixel hold each colour. SDL knows only the usual choices.
pub fn with_bit_fields(file: &[u8]) -> Result<Option<Bitmap>> {
    let (width, height) = size(file)?;
    let &[bits @ (16 | 32), 0, 3, 0, 0, 0] = part(file, 28, 6).unwrap_or_default() else {
        return Ok(None);
    };
    let number = |at| Little.number(file, at, 4);
    let (step, rows) = (usize::from(bits / 8), height.unsigned_abs() as usize);
    let row_length = (width * step).next_multiple_of(4);
    let data = part(file, number(10)?, rows * row_length)?;
    let mut bitmap = Bitmap::new(width, rows);
    for (y, row) in data.chunks(row_length).enumerate() {
        let top = width * if height < 0 { y } else { rows - 1 - y };
        for x in 0..width {
            bitmap.pixels[top + x] = Little.number(row, x * step, step)? as u32;
        }
    }
    let alpha = if number(14)? >= 56 { number(66)? } else { 0 };
    let mut masks = [alpha, number(54)?, number(58)?, number(62)?].map(|mask| mask as u32);
    // Some programs declare an alpha and leave it at 0 everywhere.
    if bitmap.pixels.iter().all(|pixel| pixel & masks[0] == 0) {
        masks[0] = 0;
    }
    for pixel in &mut bitmap.pixels {
        let level = |mask: u32| (u64::from(*pixel & mask) * 255).checked_div(mask.into());
        let parts = masks.map(|mask| level(mask).unwrap_or(255) as u8);
        *pixel = premultiply(u32::from_be_bytes(parts));
    }
    Ok(Some(bitmap))
}
