//! SDL2_ttf: text to pixels.

use super::image::bitmap_of;
use crate::paint::bitmap::{Bitmap, fade};
use crate::values::color::Color;
use anyhow::{Error, Result};
use sdl2::rwops::RWops;
use sdl2::ttf::Sdl2TtfContext;
use std::sync::OnceLock;

/// One typeface at one size.
pub struct Font(sdl2::ttf::Font<'static, 'static>);

impl Font {
    pub fn open(file: &'static [u8], size: u16) -> Result<Font> {
        // One context for the whole program frees every font from a lifetime.
        static CONTEXT: OnceLock<Result<Sdl2TtfContext, String>> = OnceLock::new();
        let context = CONTEXT
            .get_or_init(sdl2::ttf::init)
            .as_ref()
            .map_err(Error::msg)?;
        let file = RWops::from_bytes(file).map_err(Error::msg)?;
        Ok(Font(
            context
                .load_font_from_rwops(file, size)
                .map_err(Error::msg)?,
        ))
    }

    /// The width of one line, which must hold no NUL.
    pub fn width(&self, line: &str) -> usize {
        self.0.size_of(line).map_or(0, |(width, _)| width as usize)
    }

    /// The pixels of one line, which must hold no NUL.
    pub fn render(&self, line: &str, color: Color) -> Result<Bitmap> {
        // SDL calls text with no width an error.
        if self.width(line) == 0 {
            return Ok(Bitmap::default());
        }
        let solid = sdl2::pixels::Color::RGB(color.red, color.green, color.blue);
        let mut bitmap = bitmap_of(&self.0.render(line).blended(solid)?)?;
        if color.alpha < 255 {
            for pixel in &mut bitmap.pixels {
                *pixel = fade(*pixel, u32::from(color.alpha));
            }
        }
        Ok(bitmap)
    }
}
