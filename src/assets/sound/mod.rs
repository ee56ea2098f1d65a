//! Loads a sound file, once its headers have shown that it is whole and not too long.
//!
//! SDL decodes a whole sound into memory, and stops without a word where a file is cut short.
//! Errors in these modules finish a sentence that starts with the file's name.

mod packed;
mod wav;

use super::find::Source;
use super::format::{Format, identify, refusal, without_tags};
use crate::sdl::mixer::{Clip, Mixer};
use crate::sdl::quiet::without_standard_error;
use anyhow::{Error, Result, anyhow, ensure};
use std::borrow::Cow;

const MOST_MINUTES: usize = 15;
const SAMPLE_RATES: std::ops::RangeInclusive<usize> = 1000..=384_000;
const GOOD_FORMATS: &str = "WAV (16-bit PCM), Ogg Vorbis or MP3";

pub fn load(source: &Source, mixer: &Mixer) -> Result<Clip> {
    read(&source.bytes, mixer).map_err(|problem| anyhow!("{} {problem}", source.label))
}

fn read(file: &[u8], mixer: &Mixer) -> Result<Clip> {
    let (format, name) = identify(file);
    let file = without_tags(file);
    let checked = match format {
        Format::Wav => wav::from_wav(file),
        Format::Aiff => wav::from_aiff(file).map(Cow::from),
        Format::Ogg => packed::ogg(file).map(Cow::from),
        Format::Flac => packed::flac(file).map(Cow::from),
        Format::Mp3 => packed::mp3(file, false).map(Cow::from),
        _ => Err(refusal((format, name), "sound", GOOD_FORMATS)),
    }?;
    // The MP3 decoder prints notes about files that are fine.
    without_standard_error(|| mixer.decode(&checked)).map_err(|why| {
        anyhow!(
            "is {name} that is damaged, or of a kind that this computer cannot read ({why}). \
             Download it again, or save it again as WAV (16-bit PCM)."
        )
    })
}

/// The refusal of a good file whose samples are packed in a rare way.
fn rare(name: &str) -> Error {
    refusal((Format::RareSound, name), "sound", GOOD_FORMATS)
}

fn check_length(samples: usize, rate: usize) -> Result<()> {
    ensure!(
        SAMPLE_RATES.contains(&rate),
        rare(&format!("a sound with {rate} samples a second"))
    );
    let seconds = samples / rate;
    ensure!(
        seconds <= MOST_MINUTES * 60,
        "is too long: {} min {} s. A sound may last {MOST_MINUTES} minutes at most. \
         Cut it shorter in a sound editor.",
        seconds / 60,
        seconds % 60
    );
    Ok(())
}
