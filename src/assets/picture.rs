//! Loads a picture file.

use super::find::Source;
use crate::paint::bitmap::Bitmap;
use crate::sdl::image;
use anyhow::{Context, Result};

pub fn load(source: &Source) -> Result<Bitmap> {
    let mut bitmap =
        image::decode(&source.bytes).with_context(|| format!("cannot read {}", source.label))?;
    let is_tile = source.is_built_in() && !source.label.ends_with(".bmp");
    if !is_tile && bitmap.pixels.iter().all(|pixel| pixel >> 24 == 255) {
        let corner = bitmap.pixels[0];
        for pixel in bitmap.pixels.iter_mut().filter(|pixel| **pixel == corner) {
            *pixel = 0;
        }
    }
    Ok(bitmap)
}
