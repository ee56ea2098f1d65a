//! SDL2_mixer: sound files to the speakers.

use super::quiet::without_standard_error;
use anyhow::{Error, Result};
use sdl2::mixer::{self, Channel, Chunk, Group, LoaderRWops};
use sdl2::rwops::RWops;

const CHANNELS: i32 = 17;
const MUSIC: Channel = Channel(0);
const EFFECTS: Group = Group(1);

/// A decoded sound. Drop it before the [`Mixer`] that made it.
pub struct Clip(Chunk);

/// The open sound device. There can be only one.
pub struct Mixer(());

impl Mixer {
    /// Opens the computer's own sound device.
    pub fn open() -> Result<Mixer> {
        // With no device, ALSA prints eight lines that would frighten a learner.
        without_standard_error(|| mixer::open_audio(44_100, mixer::AUDIO_S16SYS, 2, 1024))
            .map_err(Error::msg)?;
        mixer::allocate_channels(CHANNELS);
        mixer::reserve_channels(1);
        for channel in 1..CHANNELS {
            EFFECTS.add_channel(Channel(channel));
        }
        Ok(Mixer(()))
    }

    /// Opens a device that nobody hears. SDL needs one even to check that a file can be decoded.
    pub fn open_silent() -> Result<Mixer> {
        sdl2::hint::set_with_priority("SDL_AUDIODRIVER", "dummy", &sdl2::hint::Hint::Override);
        // SDL before 2.0.22 has no such hint, and reads only the environment.
        // SAFETY: both strings end in NUL, and no other thread of ours reads the environment.
        unsafe { sdl2_sys::SDL_setenv(c"SDL_AUDIODRIVER".as_ptr(), c"dummy".as_ptr(), 1) };
        Mixer::open()
    }

    /// Decodes by content, whatever the file was called.
    pub fn decode(&self, bytes: &[u8]) -> Result<Clip> {
        let file = RWops::from_bytes(bytes).map_err(Error::msg)?;
        Ok(Clip(file.load_wav().map_err(Error::msg)?))
    }

    /// With every channel busy, the oldest sound gives way.
    pub fn play(&self, clip: &Clip) {
        if let Some(channel) = EFFECTS.find_available().or_else(|| EFFECTS.find_oldest()) {
            // This fails only for a clip with no samples, which is silent anyway.
            let _ = channel.play(&clip.0, 0);
        }
    }

    /// Loops `clip` in place of the music so far.
    pub fn set_music(&self, clip: Option<&Clip>) {
        MUSIC.halt();
        if let Some(clip) = clip {
            let _ = MUSIC.play(&clip.0, -1);
        }
    }

    /// Cuts the effects short, and holds the music where it is.
    pub fn pause(&self) {
        EFFECTS.halt();
        MUSIC.pause();
    }

    pub fn resume(&self) {
        MUSIC.resume();
    }
}

impl Drop for Mixer {
    fn drop(&mut self) {
        mixer::close_audio();
    }
}
