//! WAV and AIFF files, rewritten as the plain WAV that every SDL reads.

use super::{check_length, packed, rare};
use crate::assets::bytes::Order::{Big, Little};
use crate::assets::bytes::{CUT_SHORT, damaged, has, part, riff_chunk};
use anyhow::{Context, Result, ensure};
use std::borrow::Cow;

const PCM: usize = 1;
const MICROSOFT_ADPCM: usize = 2;
const FLOAT: usize = 3;
const A_LAW: usize = 6;
const MU_LAW: usize = 7;
const IMA_ADPCM: usize = 0x11;
const MP3: usize = 0x55;
const EXTENSIBLE: usize = 0xfffe;
/// A recorder that cannot go back to fill in the length writes 0, or this much or more.
const UNKNOWN_LENGTH: usize = 0x7fff_0000;

#[derive(Clone, Copy)]
struct Encoding {
    codec: usize,
    channels: usize,
    rate: usize,
    bits: usize,
}

impl Encoding {
    fn check(self, data: &[u8]) -> Result<()> {
        ensure!(
            matches!(self.channels, 1..=8),
            rare(&format!("a sound with {} channels", self.channels))
        );
        let samples = data.len() * 8 / (self.bits * self.channels);
        ensure!(samples > 0, "has no sound in it. Record or save it again.");
        check_length(samples, self.rate)
    }

    fn file(self, data: &[u8]) -> Vec<u8> {
        let block = self.channels * self.bits / 8;
        let fields = [
            self.codec | self.channels << 16,
            self.rate,
            self.rate * block,
            block | self.bits << 16,
        ];
        let format = fields.map(|field| (field as u32).to_le_bytes());
        wav_file(format.as_flattened(), data)
    }
}

fn wav_file(format: &[u8], data: &[u8]) -> Vec<u8> {
    let (format, length) = (riff_chunk(b"fmt ", &[format]), data.len() as u32);
    let parts: [&[u8]; 5] = [b"WAVE", &format, b"data", &length.to_le_bytes(), data];
    riff_chunk(b"RIFF", &parts)
}

pub fn from_wav(file: &[u8]) -> Result<Cow<'_, [u8]>> {
    let (length, rest) = Little.chunk(file, b"fmt ")?;
    let format = part(rest, 0, length)?;
    let field = |at, length| Little.number(format, at, length);
    let mut encoding = Encoding {
        codec: field(if field(0, 2)? == EXTENSIBLE { 24 } else { 0 }, 2)?,
        channels: field(2, 2)?,
        rate: field(4, 4)?,
        bits: field(14, 2)?,
    };
    let data = match Little.chunk(file, b"data")? {
        (0 | UNKNOWN_LENGTH.., rest) => rest,
        (length, rest) => part(rest, 0, length)?,
    };
    Ok(Cow::Owned(match (encoding.codec, encoding.bits) {
        (MP3, _) => return packed::mp3(data, true).map(Cow::from),
        (PCM, 8 | 16 | 24 | 32) | (FLOAT, 32) | (A_LAW | MU_LAW, 8) => {
            encoding.check(data)?;
            encoding.file(data)
        }
        (MICROSOFT_ADPCM | IMA_ADPCM, 4) => {
            encoding.check(data)?;
            wav_file(format, data)
        }
        (FLOAT, 64) => {
            encoding.check(data)?;
            encoding.bits = 32;
            let narrow = |wide: &[u8; 8]| (f64::from_le_bytes(*wide) as f32).to_le_bytes();
            encoding.file(&Vec::from_iter(data.as_chunks().0.iter().flat_map(narrow)))
        }
        (codec, bits) => {
            let inside = match codec {
                0x31 => "GSM 6.10".to_owned(),
                0x50 => "MP2".to_owned(),
                0xff | 0x1610 => "AAC".to_owned(),
                0x160..=0x163 => "Windows Media".to_owned(),
                0x2000 => "Dolby AC-3".to_owned(),
                _ => format!("{bits}-bit codec {codec:#06x}"),
            };
            return Err(rare(&format!("a WAV file with {inside} sound inside")));
        }
    }))
}

pub fn from_aiff(file: &[u8]) -> Result<Vec<u8>> {
    let (_, common) = Big.chunk(file, b"COMM")?;
    let field = |at, length| Big.number(common, at, length);
    // The rate is a floating-point number of 80 bits.
    let rate = field(10, 4)? as f64 * 2f64.powi(field(8, 2)? as i32 - 16383 - 31);
    let encoding = Encoding {
        codec: PCM,
        channels: field(0, 2)?,
        rate: rate as usize,
        bits: field(6, 2)?.next_multiple_of(8),
    };
    let is_little_endian = has(file, 8, b"AIFC") && has(common, 18, b"sowt");
    ensure!(
        has(file, 8, b"AIFF") || has(common, 18, b"NONE") || is_little_endian,
        rare("a compressed AIFF sound")
    );
    ensure!(
        matches!(encoding.bits, 8..=32),
        damaged("it has no samples")
    );
    let (length, rest) = Big.chunk(file, b"SSND")?;
    let data = part(rest, 0, length)?.get(8 + Big.number(rest, 0, 4)?..);
    let data = data.context(CUT_SHORT)?;
    encoding.check(data)?;
    let mut data = data.to_vec();
    for sample in data.chunks_mut(encoding.bits / 8) {
        match sample {
            // In a WAV file, samples of one byte have no sign.
            [only] => *only ^= 0x80,
            _ if is_little_endian => {}
            _ => sample.reverse(),
        }
    }
    Ok(encoding.file(&data))
}
