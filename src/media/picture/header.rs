//! What can be learnt of a picture without decoding it.
//!
//! SDL gives no size until it has decoded, ignores orientation, and fills the missing part of some
//! files with grey.

use super::size::check_size;
use crate::media::bytes::Order::{Big, Little};
use crate::media::bytes::{Chunk, has, part, position, riff_chunk};
use crate::media::problem::Problem;
use crate::values::message::message;
use exif::{Exif, In, Tag};

/// What must be done for SDL to decode a file rightly.
#[derive(Default)]
pub struct Header {
    pub touch_up: Option<TouchUp>,
    /// What to give SDL in place of the file.
    pub rewritten: Option<Vec<u8>>,
}

/// What is left to do to each pixel after SDL.
#[derive(Clone, Copy, PartialEq)]
pub enum TouchUp {
    /// A JPEG has no alpha. One that seems to is CMYK, with its inks passed off as colours.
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
                let [alpha, red, green, blue] = pixel.to_be_bytes().map(u32::from);
                let restored = |part: u32| (part * 255 / alpha).min(alpha);
                alpha << 24 | restored(red) << 16 | restored(green) << 8 | restored(blue)
            }
            _ => pixel,
        }
    }
}

/// Facts that cannot be read are no reason to refuse a picture.
pub fn exif(file: &[u8]) -> Option<Exif> {
    let facts = exif::Reader::new()
        .continue_on_error(true)
        .read_from_container(&mut std::io::Cursor::new(file));
    facts
        .or_else(|error| error.distill_partial_result(|_errors| {}))
        .ok()
}

fn check_stated_size(file: &[u8]) -> Result<(), Problem> {
    let size = imagesize::blob_size(file)
        .map_err(|_| Problem::damaged(message!("it is cut short, or gives no size.")))?;
    check_size(size.width, size.height)
}

pub fn png(file: &[u8]) -> Result<Header, Problem> {
    const PALETTE: u8 = 3;
    check_stated_size(file)?;
    // The first chunk gives the bits of each colour at 24, and the kind of colour at 25.
    let mut at = 33;
    while !has(file, at + 4, b"IDAT") {
        let body = part(file, at + 8, Big.number(file, at, 4)?)?;
        let end = at + body.len() + 12;
        if has(file, at + 4, b"tRNS") && file[25] != PALETTE {
            return Ok(Header {
                touch_up: clear_color(body, file[24]).map(TouchUp::Clear),
                rewritten: Some([&file[..at], file.get(end..).ok_or(Problem::CutShort)?].concat()),
            });
        }
        at = end;
    }
    Ok(Header::default())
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

pub fn jpeg(file: &[u8]) -> Result<Header, Problem> {
    const START_OF_SCAN: [u8; 2] = [0xff, 0xda];
    let mut at = 2;
    while part(file, at, 2)? != START_OF_SCAN {
        // The start of a frame has the picture's size.
        if let [0xff, 0xc0..=0xc3 | 0xc9..=0xcb, ..] = file[at..] {
            check_size(Big.number(file, at + 7, 2)?, Big.number(file, at + 5, 2)?)?;
        }
        at += match file[at..] {
            [0xff, 0xc0..=0xcf | 0xdb..=0xfe, ..] => 2 + Big.number(file, at + 2, 2)?,
            // Padding, or stray bytes that decoders pass over.
            _ => 1,
        };
    }
    // The end mark need not be last: phones add a short video after it.
    position(&file[at..], b"\xff\xd9").ok_or(Problem::CutShort)?;
    Ok(Header {
        touch_up: Some(TouchUp::Inks),
        rewritten: None,
    })
}

/// SDL takes the first frame at that frame's own size, whatever the file's header says.
pub fn gif(file: &[u8]) -> Result<Header, Problem> {
    const FRAME: u8 = b',';
    const EXTENSION: u8 = b'!';
    let mut at = 13 + gif_palette_length(byte_at(file, 10)?);
    loop {
        at = match byte_at(file, at)? {
            FRAME => break,
            EXTENSION => after_gif_blocks(file, at + 2)?,
            _ => at + 1,
        };
    }
    check_size(
        Little.number(file, at + 5, 2)?,
        Little.number(file, at + 7, 2)?,
    )?;
    let pixels = at + 11 + gif_palette_length(byte_at(file, at + 9)?);
    after_gif_blocks(file, pixels)?;
    Ok(Header::default())
}

fn byte_at(file: &[u8], at: usize) -> Result<u8, Problem> {
    file.get(at).copied().ok_or(Problem::CutShort)
}

/// The top bit says whether there is a palette, and the lowest three how large it is.
fn gif_palette_length(flags: u8) -> usize {
    if flags & 0x80 == 0 {
        0
    } else {
        6 << (flags & 7)
    }
}

/// Each block starts with its length, and the last one is empty.
fn after_gif_blocks(file: &[u8], mut at: usize) -> Result<usize, Problem> {
    loop {
        let length = usize::from(byte_at(file, at)?);
        at += 1 + length;
        if length == 0 {
            return Ok(at);
        }
    }
}

pub fn webp(file: &[u8]) -> Result<Header, Problem> {
    part(file, 8, Little.number(file, 4, 4)?)?;
    // Older SDLs refuse an animation, so its first frame is made into a file of its own.
    let mut still = None;
    if let Ok(Chunk { length, rest }) = Little.chunk(file, b"ANMF") {
        const HAS_ALPHA: &[u8] = &[0x10, 0, 0, 0];
        let canvas = riff_chunk(b"VP8X", &[HAS_ALPHA, part(rest, 6, 6)?]);
        let frame = part(rest, 16, length.saturating_sub(16))?;
        still = Some(riff_chunk(b"RIFF", &[b"WEBP", &canvas, frame]));
    }
    check_stated_size(still.as_deref().unwrap_or(file))?;
    Ok(Header {
        touch_up: None,
        rewritten: still,
    })
}

pub fn tiff(file: &[u8], facts: Option<&Exif>) -> Result<Header, Problem> {
    check_stated_size(file)?;
    let numbers = |tag| facts?.get_field(tag, In::PRIMARY)?.value.iter_uint();
    if let (Some(starts), Some(lengths)) =
        (numbers(Tag::StripOffsets), numbers(Tag::StripByteCounts))
    {
        for (start, length) in starts.zip(lengths) {
            part(file, start as usize, length as usize)?;
        }
    }
    Ok(Header {
        touch_up: Some(TouchUp::MultipliedTwice),
        rewritten: None,
    })
}
