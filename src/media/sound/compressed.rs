//! Ogg, FLAC and MP3 files. Each function checks what the headers of one say.

use super::length::check_length;
use crate::media::bytes::Order::{Big, Little};
use crate::media::bytes::{has, part, position};
use crate::media::problem::Problem;
use crate::values::message::{label, message};

/// The file without any tag that follows its last page.
pub fn ogg(file: &[u8]) -> Result<&[u8], Problem> {
    let rate = ogg_rate(file)?;
    // Each page says how many samples there have been. The count starts anywhere in a recording
    // of a broadcast, and anew in files that were joined, so the steps are added up.
    let mut at = 0;
    let mut samples = 0_usize;
    let mut last_count = None;
    while has(file, at, b"OggS") {
        let count = Little.number(file, at + 6, 8)?;
        // A page with no count has -1.
        if count as isize > 0 {
            let step = count.saturating_sub(last_count.unwrap_or(count));
            samples = samples.saturating_add(step);
            last_count = Some(count);
        }
        at += ogg_page(file, at)?.len();
    }
    if last_count.is_none() {
        return Err(Problem::CutShort);
    }
    if position(&file[at..], b"OggS").is_some() {
        return Err(Problem::damaged(message!("a part in the middle is wrong.")));
    }
    check_length(samples, rate)?;
    Ok(&file[..at])
}

fn ogg_rate(file: &[u8]) -> Result<usize, Problem> {
    let first_packet = 27 + Little.number(file, 26, 1)?;
    match part(file, first_packet, 7)? {
        b"\x01vorbis" => Little.number(file, first_packet + 12, 4),
        b"OpusHea" => Ok(48_000),
        _ => Err(Problem::rare_sound(label!(
            "an Ogg file with neither Vorbis nor Opus inside"
        ))),
    }
}

/// A page is a header of 27 bytes, the lengths of its segments, and then the segments.
fn ogg_page(file: &[u8], start: usize) -> Result<&[u8], Problem> {
    let segments = Little.number(file, start + 26, 1)?;
    let lengths = part(file, start + 27, segments)?;
    let body: usize = lengths.iter().map(|length| usize::from(*length)).sum();
    part(file, start, 27 + segments + body)
}

/// The seconds that the file promises: 0 when its encoder did not know.
pub fn flac(file: &[u8]) -> Result<f64, Problem> {
    let rate = Big.number(file, 18, 3)? >> 4;
    let samples = Big.number(file, 22, 4)?;
    check_length(samples, rate)?;
    Ok(samples as f64 / rate as f64)
}

/// The file behind an empty tag, since SDL2_mixer 2.0.4 knows only some MP3s without one.
pub fn mp3(file: &[u8]) -> Result<Vec<u8>, Problem> {
    // Most encoders open with a note that counts the frames and the bytes.
    let opening = &file[..file.len().min(200)];
    if let Some(note) = position(opening, b"Xing").or_else(|| position(opening, b"Info"))
        && Big.number(file, note + 4, 4)? & 3 == 3
    {
        // Some count a tag too, and editors trim a little without correcting the note.
        let promised = Big.number(file, note + 12, 4)?;
        if file.len() < promised - promised / 10 {
            return Err(Problem::CutShort);
        }
    }
    Ok([b"ID3\x03\0\0\0\0\0\x10".as_slice(), &[0; 16], file].concat())
}
