//! Which sounds a game takes, and what it says of the others.

use crate::media::format::{Format, refusal};
use anyhow::{Error, Result, anyhow, ensure};

const MOST_MINUTES: usize = 15;
pub const MOST_SECONDS: f64 = 60.0 * MOST_MINUTES as f64;
const SAMPLE_RATES: std::ops::RangeInclusive<usize> = 1000..=384_000;
pub const GOOD_FORMATS: &str = "WAV (16-bit PCM), Ogg Vorbis or MP3";

/// The refusal of a good file whose samples are packed in a rare way.
pub fn rare(name: &str) -> Error {
    refusal((Format::RareSound, name), "sound", GOOD_FORMATS)
}

pub fn check_length(samples: usize, rate: usize) -> Result<()> {
    ensure!(
        SAMPLE_RATES.contains(&rate),
        rare(&format!("a sound with {rate} samples a second"))
    );
    let seconds = (samples / rate) as f64;
    ensure!(seconds <= MOST_SECONDS, too_long(seconds));
    Ok(())
}

pub fn too_long(seconds: f64) -> Error {
    let minutes = (seconds / 60.0).ceil();
    anyhow!(
        "is too long: about {minutes} minutes. A sound may last {MOST_MINUTES} minutes at most. \
         Cut it shorter in a sound editor."
    )
}
