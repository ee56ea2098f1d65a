//! Ogg, FLAC and MP3 files. Each function checks one, and gives the part that SDL should decode.

use super::{check_length, rare};
use crate::assets::bytes::Order::{Big, Little};
use crate::assets::bytes::{CUT_SHORT, damaged, has, part, position};
use anyhow::{Context, Result, ensure};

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

pub fn flac(file: &[u8]) -> Result<&[u8]> {
    let block = Big.number(file, 10, 2)?;
    let rate = Big.number(file, 18, 3)? >> 4;
    // 0 when the encoder did not know.
    let promised = Big.number(file, 21, 5)? & 0xf_ffff_ffff;
    check_length(promised, rate)?;
    let (mut at, mut is_last) = (4, false);
    while !is_last {
        is_last = Big.number(file, at, 1)? >= 0x80;
        at += 4 + Big.number(file, at + 1, 3)?;
    }
    let first = part(file, at, 4)?;
    // Frames do not say how long they are, so the last is found by its likeness to the first.
    let is_alike = |frame: &&[u8]| {
        matches!(frame, [0xff, b, c, d, ..]
            if *b == first[1] && (c ^ first[2]) & 0x0f == 0 && (d ^ first[3]) & 0x0f == 0)
    };
    let frames = (at..file.len()).rev().map(|at| &file[at..]);
    let last = frames.filter(is_alike).find_map(flac_frame_number);
    let counts_samples = first[1] & 1 == 1;
    let samples = last.context(CUT_SHORT)? * if counts_samples { 1 } else { block };
    ensure!(samples + block >= promised, CUT_SHORT);
    check_length(samples, rate)?;
    Ok(file)
}

/// `None` unless the header's checksum is right.
fn flac_frame_number(frame: &[u8]) -> Option<usize> {
    // The number is spread over its bytes as in UTF-8.
    let ones = frame.get(4)?.leading_ones() as usize;
    let digits = frame.get(5..4 + ones.max(1))?;
    let push = |number: usize, digit: &u8| number << 6 | usize::from(digit & 0x3f);
    let first = usize::from(frame[4]) & 0x7f >> ones;
    let size_bytes = match frame[2] >> 4 {
        6 => 1,
        7 => 2,
        _ => 0,
    };
    let rate_bytes = match frame[2] & 0x0f {
        12 => 1,
        13 | 14 => 2,
        _ => 0,
    };
    let header = frame.get(..6 + digits.len() + size_bytes + rate_bytes)?;
    let step = |sum: u8, _| (sum << 1) ^ ((sum >> 7) * 7);
    let sum = header.iter().fold(0, |sum, b| (0..8).fold(sum ^ b, step));
    (sum == 0).then(|| digits.iter().fold(first, push))
}

struct Mp3Frame {
    length: usize,
    samples: usize,
    rate: usize,
}

impl Mp3Frame {
    fn at(file: &[u8], at: usize) -> Option<Mp3Frame> {
        const KILOBITS: [[usize; 14]; 2] = [
            [8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
            [
                32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320,
            ],
        ];
        let &[0xff, kind, speeds, ..] = file.get(at..)? else {
            return None;
        };
        let slowing = match kind & 0xfe {
            0xfa => 1,
            0xf2 => 2,
            0xe2 => 4,
            _ => return None,
        };
        let (speeds, is_mpeg1) = (usize::from(speeds), usize::from(slowing == 1));
        let kilobits = KILOBITS[is_mpeg1].get((speeds >> 4).checked_sub(1)?)?;
        let rate = [44_100, 48_000, 32_000].get(speeds >> 2 & 3)? / slowing;
        let samples = 576 << is_mpeg1;
        Some(Mp3Frame {
            length: samples * kilobits * 125 / rate + (speeds >> 1 & 1),
            samples,
            rate,
        })
    }

    /// Two bytes look like a frame quite often, so another frame must follow.
    fn next(file: &[u8], from: usize) -> Option<(usize, Mp3Frame)> {
        (from..file.len()).find_map(|at| {
            let frame = Mp3Frame::at(file, at)?;
            (Mp3Frame::at(file, at + frame.length)?.rate == frame.rate).then_some((at, frame))
        })
    }
}

/// `is_whole` says that the file around it has shown that nothing is missing.
pub fn mp3(file: &[u8], is_whole: bool) -> Result<&[u8]> {
    let (start, first) = Mp3Frame::next(file, 0).context(CUT_SHORT)?;
    let (mut end, mut frames, mut samples) = (start, 0, 0);
    let at_or_after = |at| Mp3Frame::at(file, at).map(|frame| (at, frame));
    while let Some((at, frame)) = at_or_after(end).or_else(|| Mp3Frame::next(file, end)) {
        end = at + frame.length;
        frames += 1;
        samples += frame.samples * first.rate / frame.rate;
    }
    check_length(samples, first.rate)?;
    // Most encoders put the number of frames into the first one.
    let opening = &file[start..start + first.length.min(48)];
    let note = position(opening, b"Xing").or_else(|| position(opening, b"Info"));
    let promised = match note.map(|at| start + at) {
        Some(at) if Big.number(file, at + 4, 4)? & 1 == 1 => Big.number(file, at + 8, 4)?,
        _ => 0,
    };
    let ends_in_tag = has(file, file.len().saturating_sub(128), b"TAG");
    ensure!(
        is_whole || ends_in_tag || (end <= file.len() && frames + 1 >= promised),
        CUT_SHORT
    );
    Ok(&file[start..end.min(file.len())])
}
