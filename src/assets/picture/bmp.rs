//! BMP files: their size, and the pixels of the kinds that some SDLs get wrong.

use super::header::Header;
use crate::assets::bytes::Order::Little;
use crate::assets::bytes::{damaged, has, part};
use crate::paint::bitmap::{Bitmap, premultiply};
use anyhow::{Result, ensure};
use std::ops::Range;

const OS2_HEADER: usize = 12;
const PLAIN: usize = 0;
const RUNS_OF_BYTES: usize = 1;
const RUNS_OF_NIBBLES: usize = 2;
const BIT_FIELDS: usize = 3;

struct Layout {
    width: usize,
    /// Negative when the top row comes first.
    height: i32,
    bits: usize,
    compression: usize,
}

impl Layout {
    fn of(file: &[u8]) -> Result<Layout> {
        let is_os2 = Little.number(file, 14, 4)? == OS2_HEADER;
        let side = if is_os2 { 2 } else { 4 };
        Ok(Layout {
            width: Little.number(file, 18, side)?,
            height: Little.number(file, 18 + side, side)? as i32,
            bits: Little.number(file, 20 + 2 * side, 2)?,
            compression: match is_os2 {
                true => PLAIN,
                false => Little.number(file, 30, 4)?,
            },
        })
    }

    fn row_count(&self) -> usize {
        self.height.unsigned_abs() as usize
    }

    fn row_length(&self) -> usize {
        (self.width * self.bits).div_ceil(32) * 4
    }

    /// Where the pixels start, and all that follows.
    fn data<'a>(&self, file: &'a [u8]) -> Result<&'a [u8]> {
        let start = Little.number(file, 10, 4)?;
        let is_packed = !matches!(self.compression, PLAIN | BIT_FIELDS);
        let rows = if is_packed { 0 } else { self.row_count() };
        part(file, start, rows * self.row_length())?;
        Ok(&file[start..])
    }
}

pub fn header(file: &[u8]) -> Result<Header> {
    let layout = Layout::of(file)?;
    ensure!(matches!(layout.bits, 1..=32), damaged("it has no colours"));
    let mut header = Header::new(layout.width, layout.row_count())?;
    let data = layout.data(file)?;
    if matches!(layout.compression, RUNS_OF_BYTES | RUNS_OF_NIBBLES) {
        let mut plain = file[..file.len() - data.len()].to_vec();
        ensure!(plain.len() >= 54, damaged("it has no colours"));
        // From the bits of a pixel on: 8 bits, not packed.
        plain[28..38].copy_from_slice(&[8, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
        if has(&plain, 46, &[0; 4]) {
            plain[46..50].copy_from_slice(&(1_u32 << layout.bits.min(8)).to_le_bytes());
        }
        plain.extend(unpacked(&layout, data)?);
        header.mended = Some(plain);
    }
    Ok(header)
}

/// Run-length coded pixels, as rows with one byte to a pixel. SDL 3 garbles runs of nibbles.
fn unpacked(layout: &Layout, data: &[u8]) -> Result<Vec<u8>> {
    let row_length = layout.width.next_multiple_of(4);
    let mut rows = vec![0; row_length * layout.row_count()];
    let per_byte = if layout.compression == RUNS_OF_BYTES {
        1
    } else {
        2
    };
    let (mut at, mut x, mut y) = (0, 0, 0);
    while y < layout.row_count() {
        let code = part(data, at, 2)?;
        let (count, bytes) = match (usize::from(code[0]), usize::from(code[1])) {
            (0, 0) => {
                (x, y) = (0, y + 1);
                (0, code)
            }
            (0, 1) => break,
            (0, 2) => {
                at += 2;
                x += Little.number(data, at, 1)?;
                y += Little.number(data, at + 1, 1)?;
                (0, code)
            }
            (0, count) => {
                let bytes = part(data, at + 2, count.div_ceil(per_byte))?;
                at += bytes.len().next_multiple_of(2);
                (count, bytes)
            }
            (count, _) => (count, &code[1..]),
        };
        at += 2;
        for index in 0..count.min(layout.width.saturating_sub(x)) {
            let byte = bytes[index / per_byte % bytes.len()];
            rows[y * row_length + x + index] = match (per_byte, index % 2) {
                (1, _) => byte,
                (_, 0) => byte >> 4,
                _ => byte & 0x0f,
            };
        }
        x += count;
    }
    Ok(rows)
}

/// A file that says which bits of a pixel hold each colour. SDL knows only the usual choices.
pub struct BitFields<'a> {
    layout: Layout,
    data: &'a [u8],
    /// Alpha, red, green and blue.
    masks: [u32; 4],
}

impl BitFields<'_> {
    pub fn of(file: &[u8]) -> Result<Option<BitFields<'_>>> {
        let layout = Layout::of(file)?;
        if layout.compression != BIT_FIELDS || !matches!(layout.bits, 16 | 32) {
            return Ok(None);
        }
        let data = layout.data(file)?;
        let mask = |at| Little.number(file, at, 4).map(|mask| mask as u32);
        let has_alpha = Little.number(file, 14, 4)? >= 56;
        let mut alpha = if has_alpha { mask(66)? } else { 0 };
        // Some programs declare an alpha and leave it at 0 everywhere.
        let mut pixels = data.chunks(layout.bits / 8);
        if pixels.all(|pixel| bits_of(pixel) & alpha == 0) {
            alpha = 0;
        }
        Ok(Some(BitFields {
            layout,
            data,
            masks: [alpha, mask(54)?, mask(58)?, mask(62)?],
        }))
    }

    pub fn rows(&self, rows: Range<usize>) -> Bitmap {
        let layout = &self.layout;
        let mut bitmap = Bitmap::new(layout.width, rows.len());
        for (y, new_row) in rows.zip(bitmap.pixels.chunks_mut(layout.width)) {
            let stored = match layout.height {
                ..0 => y,
                _ => layout.row_count() - 1 - y,
            };
            let row = self.data[stored * layout.row_length()..].chunks(layout.bits / 8);
            for (new, old) in new_row.iter_mut().zip(row.map(bits_of)) {
                let level = |mask: u32| (u64::from(old & mask) * 255).checked_div(mask.into());
                let parts = self.masks.map(|mask| level(mask).unwrap_or(255) as u8);
                *new = premultiply(u32::from_be_bytes(parts));
            }
        }
        bitmap
    }
}

fn bits_of(pixel: &[u8]) -> u32 {
    let push = |bits: u32, byte: &u8| bits << 8 | u32::from(*byte);
    pixel.iter().rfold(0, push)
}
