//! SDL2_mixer: sound files to the speakers.

use super::standard_error::without_standard_error;
use anyhow::{Error, Result};
use sdl2::mixer::{self, Channel, Group};
use sdl2::rwops::RWops;
use sdl2_sys::mixer::{Mix_Chunk, Mix_FreeChunk, Mix_LoadWAV_RW, Mix_PlayChannelTimed};
use sdl2_sys::{SDL_GetNumAudioDevices, SDL_INIT_AUDIO, SDL_InitSubSystem, SDL_QuitSubSystem};
use std::ptr::NonNull;

const CHANNELS: i32 = 17;
const MUSIC: Channel = Channel(0);
const EFFECTS: Group = Group(1);

/// A decoded sound. Drop it before the [`Mixer`] that made it. (`sdl2`'s own hides its length.)
pub struct Clip(NonNull<Mix_Chunk>);

impl Clip {
    pub fn seconds(&self) -> Option<f64> {
        let (rate, _, channels) = mixer::query_spec().unwrap_or((1, 0, 1));
        // SAFETY: the chunk lives until `drop`.
        let bytes = unsafe { self.0.as_ref().alen };
        Some(f64::from(bytes) / f64::from(2 * channels * rate))
    }

    /// This fails only for a clip with no samples, which is silent anyway.
    fn play(&self, channel: Channel, repeats: i32) {
        // SAFETY: the chunk lives until `drop`, which stops every channel that plays it.
        unsafe { Mix_PlayChannelTimed(channel.0, self.0.as_ptr(), repeats, -1) };
    }
}

impl Drop for Clip {
    fn drop(&mut self) {
        // SAFETY: SDL made the chunk, and nothing else frees it.
        unsafe { Mix_FreeChunk(self.0.as_ptr()) };
    }
}

/// The open sound device. There can be only one.
pub struct Mixer(());

impl Mixer {
    /// Opens the computer's own sound device.
    pub fn open() -> Result<Mixer> {
        // With no device, ALSA prints eight lines that would frighten a learner.
        without_standard_error(open_device).map_err(Error::msg)?;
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
        // The MP3 decoder prints notes about files that are fine.
        // SAFETY: `file` is open, and with 0 SDL leaves it so.
        let chunk = without_standard_error(|| unsafe { Mix_LoadWAV_RW(file.raw(), 0) });
        NonNull::new(chunk)
            .map(Clip)
            .ok_or_else(|| Error::msg(sdl2::get_error()))
    }

    /// With every channel busy, the oldest sound gives way.
    pub fn play(&self, clip: &Clip) {
        if let Some(channel) = EFFECTS.find_available().or_else(|| EFFECTS.find_oldest()) {
            clip.play(channel, 0);
        }
    }

    /// Loops `clip` in place of the music so far.
    pub fn set_music(&self, clip: Option<&Clip>) {
        MUSIC.halt();
        if let Some(clip) = clip {
            clip.play(MUSIC, -1);
        }
    }

    /// Each goes from 0 to 1, and also changes what is playing now.
    pub fn set_volumes(&self, sounds: f64, music: f64) {
        for channel in (0..CHANNELS).map(Channel) {
            let volume = if channel == MUSIC { music } else { sounds };
            channel.set_volume((volume * f64::from(mixer::MAX_VOLUME)).round() as i32);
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

fn open_device() -> Result<(), String> {
    // SAFETY: these calls take no pointers, and nothing else in the program uses SDL's audio.
    unsafe {
        let has_driver = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
        // On Windows, SDL would wait eight seconds for a device to be plugged in. Elsewhere a
        // device that is not listed may still work.
        let opened = if has_driver && !(cfg!(windows) && SDL_GetNumAudioDevices(0) == 0) {
            mixer::open_audio(44_100, mixer::AUDIO_S16SYS, 2, 1024)
        } else {
            Err(sdl2::get_error())
        };
        // SDL keeps a driver that has failed, and would try no other, until it is shut down.
        opened.inspect_err(|_| SDL_QuitSubSystem(SDL_INIT_AUDIO))
    }
}

impl Drop for Mixer {
    fn drop(&mut self) {
        mixer::close_audio();
    }
}
