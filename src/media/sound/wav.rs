//! WAV and AIFF files, rewritten as the plain WAV that every SDL reads.

use super::limits::{check_length, rare};
use super::packed;
use crate::media::bytes::Order::{Big, Little};
use crate::media::bytes::{CUT_SHORT, damaged, has, part, riff_chunk};
use anyhow::{Context, Result, ensure};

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

    fn file(mut self, data: &[u8]) -> Vec<u8> {
        if self.bits == 64 {
            self.bits = 32;
            let narrow = |wide: &[u8; 8]| (f64::from_le_bytes(*wide) as f32).to_le_bytes();
            return self.file(&Vec::from_iter(data.as_chunks().0.iter().flat_map(narrow)));
        }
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

pub fn from_wav(file: &[u8]) -> Result<Vec<u8>> {
    let (length, rest) = Little.chunk(file, b"fmt ")?;
    let format = part(rest, 0, length)?;
    let field = |at, length| Little.number(format, at, length);
    let encoding = Encoding {
        codec: field(if field(0, 2)? == EXTENSIBLE { 24 } else { 0 }, 2)?,
        channels: field(2, 2)?,
        rate: field(4, 4)?,
        bits: field(14, 2)?,
    };
    let data = match Little.chunk(file, b"data")? {
        (0 | UNKNOWN_LENGTH.., rest) => rest,
        (length, rest) => part(rest, 0, length)?,
    };
    Ok(match (encoding.codec, encoding.bits) {
        (MP3, _) => packed::mp3(data)?,
        (PCM, 8 | 16 | 24 | 32) | (FLOAT, 32 | 64) | (A_LAW | MU_LAW, 8) => {
            encoding.check(data)?;
            encoding.file(data)
        }
        (MICROSOFT_ADPCM | IMA_ADPCM, 4) => {
            encoding.check(data)?;
            wav_file(format, data)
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
    })
}

pub fn from_aiff(file: &[u8]) -> Result<Vec<u8>> {
    let (_, common) = Big.chunk(file, b"COMM")?;
    let field = |at, length| Big.number(common, at, length);
    // The rate is a floating-point number of 80 bits.
    let rate = field(10, 4)? as f64 * 2f64.powi(field(8, 2)? as i32 - 16383 - 31);
    let packing = match has(file, 8, b"AIFC") {
        true => part(common, 18, 4)?.to_ascii_lowercase(),
        false => b"none".to_vec(),
    };
    let (codec, bits) = match (&packing[..], field(6, 2)?.next_multiple_of(8)) {
        (b"none" | b"twos" | b"sowt" | b"in24" | b"in32", bits @ 8..=32) => (PCM, bits),
        (b"none", _) => return Err(damaged("it has no samples")),
        (b"raw ", _) => (PCM, 8),
        (b"fl32", _) => (FLOAT, 32),
        (b"fl64", _) => (FLOAT, 64),
        (b"alaw", _) => (A_LAW, 8),
        (b"ulaw", _) => (MU_LAW, 8),
        _ => {
            return Err(rare(&format!(
                "an AIFF file with \"{}\" sound inside",
                packing.escape_ascii()
            )));
        }
    };
    let encoding = Encoding {
        codec,
        channels: field(0, 2)?,
        rate: rate as usize,
        bits,
    };
    let (length, rest) = Big.chunk(file, b"SSND")?;
    let data = part(rest, 0, length)?.get(8 + Big.number(rest, 0, 4)?..);
    let data = data.context(CUT_SHORT)?;
    encoding.check(data)?;
    let mut data = data.to_vec();
    for sample in data.chunks_mut(encoding.bits / 8) {
        match sample {
            // In a WAV file, samples of one byte have no sign.
            [only] if codec == PCM && packing != b"raw " => *only ^= 0x80,
            _ if packing == b"sowt" => {}
            _ => sample.reverse(),
        }
    }
    Ok(encoding.file(&data))
}
