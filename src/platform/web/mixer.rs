//! Sounds. The page decodes and plays them, and says so itself if it cannot.

use super::calls;
use anyhow::Result;

const SILENCE: i32 = -1;

pub struct Clip {
    /// The page's number for it.
    number: i32,
    seconds: Option<f64>,
}

impl Clip {
    /// The game does not wait for a page to find out.
    pub fn seconds(&self) -> Option<f64> {
        self.seconds
    }
}

pub struct Mixer {
    is_heard: bool,
}

impl Mixer {
    pub fn open() -> Result<Mixer> {
        Ok(Mixer { is_heard: true })
    }

    pub fn open_silent() -> Result<Mixer> {
        Ok(Mixer { is_heard: false })
    }

    pub fn decode(&self, bytes: &[u8]) -> Result<Clip> {
        if self.is_heard {
            let number = calls::load_sound(&bytes.into());
            return Ok(Clip {
                number,
                seconds: None,
            });
        }
        let seconds = calls::decode_sound(&bytes.into());
        if seconds < 0.0 {
            return Err(calls::could_not_decode());
        }
        Ok(Clip {
            number: SILENCE,
            seconds: if seconds.is_nan() {
                None
            } else {
                Some(seconds)
            },
        })
    }

    pub fn play(&self, clip: &Clip) {
        calls::play_sound(clip.number);
    }

    /// Loops `clip` in place of the music so far.
    pub fn set_music(&self, clip: Option<&Clip>) {
        calls::set_music(clip.map_or(SILENCE, |clip| clip.number));
    }

    pub fn set_volumes(&self, sounds: f64, music: f64) {
        calls::set_volumes(sounds, music);
    }

    /// Cuts the effects short, and holds the music where it is.
    pub fn pause(&self) {
        calls::set_hushed(true);
    }

    pub fn resume(&self) {
        calls::set_hushed(false);
    }
}
