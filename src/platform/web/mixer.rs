//! Sounds. The page decodes and plays them, and says so itself if it cannot.

use super::calls;
use anyhow::Result;

const SILENCE: i32 = -1;

/// The page's number for a sound.
pub struct Clip(i32);

impl Clip {
    /// The game does not wait for the page to find out.
    pub fn seconds(&self) -> Option<f64> {
        None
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
            Ok(Clip(calls::load_sound(&bytes.into())))
        } else {
            Ok(Clip(SILENCE))
        }
    }

    pub fn play(&self, clip: &Clip) {
        calls::play_sound(clip.0);
    }

    /// Loops `clip` in place of the music so far.
    pub fn set_music(&self, clip: Option<&Clip>) {
        calls::set_music(clip.map_or(SILENCE, |clip| clip.0));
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
