//! Loads a sound file that is whole and not too long.
//!
//! SDL decodes a whole sound into memory, and stops without a word where a file is cut short.
//! Errors in these modules finish a sentence that starts with the file's name.

mod limits;
mod packed;
mod wav;

use super::bytes::{CUT_SHORT, undecodable};
use super::find::Source;
use super::format::{Format, identify, refusal, without_tags};
use crate::platform::mixer::{Clip, Mixer};
use anyhow::{Result, anyhow, ensure};
use limits::{GOOD_FORMATS, MOST_SECONDS, too_long};
use std::borrow::Cow;

/// An MP3 need not say how long it is, so this much of one is decoded first, as a trial.
const TRIAL_BYTES: usize = 128 * 1024;

pub fn load(source: &Source, mixer: &Mixer) -> Result<Clip> {
    read(&source.bytes, mixer).map_err(|problem| anyhow!("{} {problem}", source.label))
}

fn read(file: &[u8], mixer: &Mixer) -> Result<Clip> {
    let (format, name) = identify(file);
    let file = without_tags(file);
    let mut promised = 0.0;
    let checked: Cow<[u8]> = match format {
        Format::Wav => wav::from_wav(file)?.into(),
        Format::Aiff => wav::from_aiff(file)?.into(),
        Format::Ogg => packed::ogg(file)?.into(),
        Format::Mp3 => packed::mp3(file)?.into(),
        Format::Flac => {
            promised = packed::flac(file)?;
            file.into()
        }
        _ => return Err(refusal((format, &name), "sound", GOOD_FORMATS)),
    };
    let decode = |bytes| mixer.decode(bytes);
    let gives_no_length =
        checked.starts_with(b"ID3") || (format == Format::Flac && promised == 0.0);
    if gives_no_length
        && let Some(Ok(trial)) = checked.get(..TRIAL_BYTES).map(decode)
        && let Some(seconds) = trial.seconds()
    {
        // A quiet start packs tightly, so a sound near the limit is decoded whole, and measured.
        let guess = seconds * checked.len() as f64 / TRIAL_BYTES as f64;
        ensure!(guess <= 4.0 * MOST_SECONDS, too_long(guess));
    }
    let clip = decode(&checked).map_err(|why| undecodable(&name, why, "WAV (16-bit PCM)"))?;
    if let Some(seconds) = clip.seconds() {
        ensure!(seconds >= promised - 0.1, CUT_SHORT);
        ensure!(seconds < MOST_SECONDS + 1.0, too_long(seconds));
    }
    Ok(clip)
}
