//! Plays sounds by name, or only checks the names when nothing is to be heard.

use super::find::{Kind, Source, find};
use super::sound;
use crate::platform::mixer::{Clip, Mixer};
use crate::platform::notes::{note, note_error};
use crate::values::message::message;
use anyhow::Result;
use std::collections::HashMap;

pub struct SoundPlayer {
    /// `None` for a name that exists but is not to be heard. Stands first, so it is dropped first.
    clips: HashMap<String, Option<Clip>>,
    mixer: Option<Mixer>,
    audible: bool,
    music: Option<String>,
    paused: bool,
    sound_volume: f64,
    music_volume: f64,
}

impl SoundPlayer {
    pub fn new(audible: bool) -> SoundPlayer {
        SoundPlayer {
            clips: HashMap::new(),
            mixer: None,
            audible,
            music: None,
            paused: false,
            sound_volume: 1.0,
            music_volume: 1.0,
        }
    }

    /// Opens the sound device, which can take a while, unless it is open or not wanted.
    pub fn open_device(&mut self) {
        if !self.audible || self.mixer.is_some() {
            return;
        }
        match Mixer::open() {
            Ok(mixer) => {
                mixer.set_volumes(self.sound_volume, self.music_volume);
                self.mixer = Some(mixer);
            }
            Err(_) => {
                note(message!(
                    "no sound device was found, so the game plays silently."
                ));
                self.audible = false;
            }
        }
    }

    fn decode(&mut self, source: &Source) -> Result<Clip> {
        self.open_device();
        let mixer = match self.mixer.take() {
            Some(mixer) => mixer,
            None => Mixer::open_silent()?,
        };
        sound::load(source, self.mixer.insert(mixer))
    }

    /// From now on, `name` stands for this file.
    pub fn replace(&mut self, name: &str, source: &Source) -> Result<()> {
        let clip = self.decode(source)?;
        self.clips.insert(name.to_owned(), Some(clip));
        Ok(())
    }

    fn load(&mut self, name: &str) -> Result<()> {
        if self.clips.contains_key(name) {
            return Ok(());
        }
        let source = find(Kind::Sound, name.as_ref())?;
        self.open_device();
        // A learner's own file is decoded even in silence, so that a bad one is noticed anywhere.
        let clip = if !source.is_built_in() {
            Some(self.decode(&source)?)
        } else if self.audible {
            // This SDL may lack a codec. That is no reason to stop the game.
            self.decode(&source).inspect_err(note_error).ok()
        } else {
            None
        };
        self.clips.insert(name.to_owned(), clip);
        Ok(())
    }

    /// Each goes from 0 to 1.
    pub fn set_volumes(&mut self, sounds: f64, music: f64) {
        if sounds == self.sound_volume && music == self.music_volume {
            return;
        }
        self.sound_volume = sounds;
        self.music_volume = music;
        if let Some(mixer) = &self.mixer {
            mixer.set_volumes(sounds, music);
        }
    }

    /// Plays one frame's sounds, each once, and keeps the music as the game wants it.
    pub fn play(&mut self, sounds: &[String], music: Option<&str>) -> Result<()> {
        self.set_paused(false);
        for (index, name) in sounds.iter().enumerate() {
            self.load(name)?;
            if let (Some(mixer), Some(clip)) = (&self.mixer, &self.clips[name])
                && !sounds[..index].contains(name)
            {
                mixer.play(clip);
            }
        }
        if music != self.music.as_deref() {
            if let Some(name) = music {
                self.load(name)?;
            }
            if let Some(mixer) = &self.mixer {
                mixer.set_music(music.and_then(|name| self.clips[name].as_ref()));
            }
            self.music = music.map(str::to_owned);
        }
        Ok(())
    }

    /// Falls silent until the next [`play`](SoundPlayer::play).
    pub fn pause(&mut self) {
        self.set_paused(true);
    }

    fn set_paused(&mut self, paused: bool) {
        if paused != self.paused
            && let Some(mixer) = &self.mixer
        {
            if paused {
                mixer.pause();
            } else {
                mixer.resume();
            }
        }
        self.paused = paused;
    }
}
