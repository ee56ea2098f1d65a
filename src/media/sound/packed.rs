//! Ogg, FLAC and MP3 files. Each function checks what the headers of one say.

use super::limits::{check_length, rare};
use crate::media::bytes::Order::{Big, Little};
use crate::media::bytes::{CUT_SHORT, damaged, has, part, position};
use anyhow::{Result, ensure};

pub fn ogg(file: &[u8]) -> Result<&[u8]> {
    let first = 27 + Little.number(file, 26, 1)?;
    let rate = match part(file, first, 7)? {
        b"\x01vorbis" => Little.number(file, first + 12, 4)?,
        b"OpusHea" => 48_000,
        _ => return Err(rare("an Ogg file with neither Vorbis nor Opus inside")),
    };
    // Each page says how many samples there have been. The count starts anywhere in a recording
    // of a broadcast, and anew in files that were joined, so the steps are added up.
    let (mut at, mut samples, mut before) = (0, 0_usize, None);
    while has(file, at, b"OggS") {
        let lengths = part(file, at + 27, Little.number(file, at + 26, 1)?)?;
        let count = Little.number(file, at + 6, 8)?;
        if count as isize > 0 {
            samples = samples.saturating_add(count.saturating_sub(before.unwrap_or(count)));
            before = Some(count);
        }
        let length = 27 + lengths.len() + lengths.iter().map(|n| *n as usize).sum::<usize>();
        at += part(file, at, length)?.len();
    }
    ensure!(before.is_some(), CUT_SHORT);
    // Only a tag may follow the last page.
    ensure!(
        position(&file[at..], b"OggS").is_none(),
        damaged("a part in the middle is wrong")
    );
    check_length(samples, rate)?;
    Ok(&file[..at])
}

/// The seconds that the file promises: 0 when its encoder did not know.
pub fn flac(file: &[u8]) -> Result<f64> {
    let rate = Big.number(file, 18, 3)? >> 4;
    let samples = Big.number(file, 22, 4)?;
    check_length(samples, rate)?;
    Ok(samples as f64 / rate as f64)
}

/// The file behind an empty tag, since SDL2_mixer 2.0.4 knows only some MP3s without one.
pub fn mp3(file: &[u8]) -> Result<Vec<u8>> {
    // Most encoders open with a note that counts the frames and the bytes.
    let opening = &file[..file.len().min(200)];
    if let Some(note) = position(opening, b"Xing").or_else(|| position(opening, b"Info"))
        && Big.number(file, note + 4, 4)? & 3 == 3
    {
        // Some count a tag too, and editors trim a little without correcting the note.
        let promised = Big.number(file, note + 12, 4)?;
        ensure!(file.len() >= promised - promised / 10, CUT_SHORT);
    }
    Ok([b"ID3\x03\0\0\0\0\0\x10".as_slice(), &[0; 16], file].concat())
}
