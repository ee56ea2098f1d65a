//! Loads a sound file.

use super::find::Source;
use crate::sdl::mixer::{Clip, Mixer};
use anyhow::{Context, Result};

pub fn load(source: &Source, mixer: &Mixer) -> Result<Clip> {
    mixer
        .decode(&source.bytes)
        .with_context(|| format!("cannot read {}", source.label))
}
