//! What can be learnt of a picture without decoding it.
//!
//! SDL gives no size until it has decoded, ignores orientation, and fills the missing part of a
//! file with grey. So each format is walked here first.

use super::{check_size, tiff};
use crate::assets::bytes::Order::{Big, Little};
use crate::assets::bytes::{CUT_SHORT, damaged, has, part, riff_chunk};
use anyhow::{Context, Result, ensure};

pub struct Header {
    pub size: (usize, usize),
    /// As in EXIF: 2 to 8 need turning or mirroring.
    pub orientation: usize,
    pub touch_up: Option<TouchUp>,
    /// What to give SDL in place of the file.
    pub mended: Option<Vec<u8>>,
}

/// What is left to do to each pixel after SDL.
#[derive(Clone, Copy, PartialEq)]
pub enum TouchUp {
    /// A CMYK JPEG, whose inks SDL may pass off as blue, green, red and alpha.
    Inks,
    /// The colour that a PNG calls transparent, which SDL garbles in grey and 16-bit files.
    Clear(u32),
    /// libtiff multiplies colours by alpha, and then so do we.
    MultipliedTwice,
}

impl TouchUp {
    pub fn apply(self, pixel: u32) -> u32 {
        match self {
            // Multiplying by "alpha" has mixed the black in already.
            TouchUp::Inks => pixel.swap_bytes() >> 8 | 0xff00_0000,
            TouchUp::Clear(color) if pixel == color => 0,
            TouchUp::MultipliedTwice if matches!(pixel >> 24, 1..255) => {
                let (alpha, parts) = (pixel >> 24, pixel.to_be_bytes().map(u32::from));
                let add = |sum, part: &u32| sum << 8 | (part * 255 / alpha).min(alpha);
                parts[1..].iter().fold(alpha, add)
            }
            _ => pixel,
        }
    }
}

impl Header {
    /// Refuses a size that is over the limit.
    pub fn new(width: usize, height: usize) -> Result<Header> {
        check_size((width, height))?;
        Ok(Header {
            size: (width, height),
            orientation: 1,
            touch_up: None,
            mended: None,
        })
    }

    pub fn of(file: &[u8]) -> Result<Header> {
        match imagesize::blob_size(file) {
            Ok(size) => Header::new(size.width, size.height),
            Err(_) => Err(damaged("it is cut short, or gives no size")),
        }
    }
}

pub fn png(file: &[u8]) -> Result<Header> {
    const PALETTE: u8 = 3;
    part(file, 0, 33)?;
    ensure!(has(file, 12, b"IHDR"), damaged("it gives no size"));
    let mut header = Header::of(file)?;
    let mut at = 8;
    while part(file, at + 4, 4)? != b"IEND" {
        let body = part(file, at + 8, Big.number(file, at, 4)?)?;
        if has(file, at + 4, b"eXIf") {
            header.orientation = tiff::orientation(body);
        }
        let end = at + body.len() + 12;
        if has(file, at + 4, b"tRNS") && header.mended.is_none() && !has(file, 25, &[PALETTE]) {
            header.touch_up = clear_color(body, file[24]).map(TouchUp::Clear);
            header.mended = Some([&file[..at], file.get(end..).context(CUT_SHORT)?].concat());
        }
        at = end;
    }
    Ok(header)
}

/// Reads one grey level, or three levels of colour, that have so many `bits` each.
fn clear_color(levels: &[u8], bits: u8) -> Option<u32> {
    let most = (1 << bits.clamp(1, 8)) - 1;
    let level = |at: usize| {
        let byte = levels.get(at.checked_rem(levels.len())? + usize::from(bits < 16))?;
        Some((u32::from(*byte) * 255 / most) as u8)
    };
    Some(u32::from_be_bytes([255, level(0)?, level(2)?, level(4)?]))
}

pub fn jpeg(file: &[u8]) -> Result<Header> {
    const START_OF_SCAN: u8 = 0xda;
    let (mut at, mut frame, mut orientation) = (2, None, 1);
    loop {
        let marker = match *part(file, at, 2)? {
            [0xff, START_OF_SCAN] => break,
            [0xff, marker @ (0xc0..=0xcf | 0xdb..=0xfe)] => marker,
            // Padding, or stray bytes that decoders pass over.
            _ => {
                at += 1;
                continue;
            }
        };
        let body = part(file, at + 4, Big.number(file, at + 2, 2)?.saturating_sub(2))?;
        match marker {
            0xe1 if body.starts_with(b"Exif") => orientation = tiff::orientation(body),
            0xc0..=0xc3 | 0xc5..=0xc7 | 0xc9..=0xcb => frame = frame.or(Some(body)),
            _ => {}
        }
        at += body.len() + 4;
    }
    let frame = frame.ok_or_else(|| damaged("it gives no size"))?;
    let header = Header::new(Big.number(frame, 3, 2)?, Big.number(frame, 1, 2)?)?;
    // The end mark need not be last: phones add a short film after it.
    let end = file[at..].windows(2).rfind(|pair| pair == b"\xff\xd9");
    end.context(CUT_SHORT)?;
    Ok(Header {
        orientation,
        touch_up: has(frame, 5, &[4]).then_some(TouchUp::Inks),
        ..header
    })
}

/// SDL takes the first frame at that frame's own size, whatever the file's header says.
pub fn gif(file: &[u8]) -> Result<Header> {
    let byte = |at| Little.number(file, at, 1);
    let palette = |flags: usize| (flags >> 7) * (6 << (flags & 7));
    let after_blocks = |mut at| -> Result<usize> {
        while byte(at)? != 0 {
            at += byte(at)? + 1;
        }
        Ok(at + 1)
    };
    let mut at = 13 + palette(byte(10)?);
    loop {
        at = match byte(at)? as u8 {
            b',' => break,
            b'!' => after_blocks(at + 2)?,
            _ => at + 1,
        };
    }
    let side = |offset| Little.number(file, at + offset, 2);
    let header = Header::new(side(5)?, side(7)?)?;
    after_blocks(at + 11 + palette(byte(at + 9)?))?;
    Ok(header)
}

pub fn webp(file: &[u8]) -> Result<Header> {
    part(file, 8, Little.number(file, 4, 4)?)?;
    // Older SDLs refuse an animation, so its first frame is made into a file of its own.
    let mut still = None;
    if let Ok((length, rest)) = Little.chunk(file, b"ANMF") {
        const HAS_ALPHA: &[u8] = &[0x10, 0, 0, 0];
        let canvas = riff_chunk(b"VP8X", &[HAS_ALPHA, part(rest, 6, 6)?]);
        let frame = part(rest, 16, length.saturating_sub(16))?;
        still = Some(riff_chunk(b"RIFF", &[b"WEBP", &canvas, frame]));
    }
    let mut header = Header::of(still.as_deref().unwrap_or(file))?;
    if let Ok((_, exif)) = Little.chunk(file, b"EXIF") {
        header.orientation = tiff::orientation(exif);
    }
    header.mended = still;
    Ok(header)
}
