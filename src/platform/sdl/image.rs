//! SDL2_image: picture files to pixels, and back.

use super::standard_error::without_standard_error;
use crate::paint::bitmap::{Bitmap, premultiply};
use crate::values::message::message;
use anyhow::{Error, Result, bail};
use sdl2::image::{ImageRWops, SaveSurface};
use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect;
use sdl2::render::BlendMode;
use sdl2::rwops::RWops;
use sdl2::surface::Surface;
use std::io::Seek;
use std::ops::Range;

/// A picture as SDL decoded it, which for a photo is smaller than a [`Bitmap`] of it would be.
pub struct Decoded(Surface<'static>);

impl Decoded {
    /// A picture that was decoded before the game began. SDL has none.
    pub fn ready(_file: &[u8]) -> Option<Decoded> {
        None
    }

    /// Decodes by content, whatever the file was called.
    pub fn new(bytes: &[u8]) -> Result<Decoded> {
        let file = RWops::from_bytes(bytes).map_err(Error::msg)?;
        // libpng and libtiff print warnings about files that are fine.
        let mut surface = without_standard_error(|| file.load()).map_err(Error::msg)?;
        check_has_pixels(&surface)?;
        surface
            .set_blend_mode(BlendMode::None)
            .map_err(Error::msg)?;
        Ok(Decoded(surface))
    }

    pub fn size(&self) -> (usize, usize) {
        (self.0.width() as usize, self.0.height() as usize)
    }

    pub fn is_argb(&self) -> bool {
        self.0.pixel_format_enum() == PixelFormatEnum::ARGB8888
    }

    pub fn rows(&self, rows: Range<usize>) -> Result<Bitmap> {
        let width = self.0.width();
        let height = rows.len() as u32;
        if height == self.0.height() {
            return bitmap_of(&self.0);
        }
        let mut strip =
            Surface::new(width, height, PixelFormatEnum::ARGB8888).map_err(Error::msg)?;
        let part = Rect::new(0, rows.start as i32, width, height);
        self.0.blit(part, &mut strip, None).map_err(Error::msg)?;
        bitmap_of(&strip)
    }
}

fn check_has_pixels(surface: &Surface) -> Result<()> {
    if surface.width() == 0 || surface.height() == 0 {
        bail!(message!("it has no pixels."));
    }
    Ok(())
}

pub(super) fn bitmap_of(surface: &Surface) -> Result<Bitmap> {
    let width = surface.width() as usize;
    let height = surface.height() as usize;
    check_has_pixels(surface)?;
    let surface = surface
        .convert_format(PixelFormatEnum::ARGB8888)
        .map_err(Error::msg)?;
    let mut pixels = Vec::with_capacity(width * height);
    surface.with_lock(|bytes| {
        for row in bytes.chunks(surface.pitch() as usize) {
            let row = row.as_chunks().0[..width].iter();
            pixels.extend(row.map(|pixel| premultiply(u32::from_ne_bytes(*pixel))));
        }
    });
    Ok(Bitmap {
        width,
        height,
        pixels,
    })
}

/// A PNG file of a bitmap that is solid all over.
pub fn encode_png(bitmap: &Bitmap) -> Result<Vec<u8>> {
    let mut rgb = Vec::with_capacity(bitmap.pixels.len() * 3);
    for pixel in &bitmap.pixels {
        rgb.extend_from_slice(&pixel.to_be_bytes()[1..]);
    }
    // Room for the worst case: no compression, and a header for the file and for each row.
    let mut png = vec![0; bitmap.pixels.len() * 5 + bitmap.height * 8 + 4096];
    let width = bitmap.width as u32;
    let height = bitmap.height as u32;
    let surface = Surface::from_data(&mut rgb, width, height, width * 3, PixelFormatEnum::RGB24)
        .map_err(Error::msg)?;
    let length = {
        let mut file = RWops::from_bytes_mut(&mut png).map_err(Error::msg)?;
        surface.save_rw(&mut file).map_err(Error::msg)?;
        file.stream_position()?
    };
    png.truncate(length as usize);
    Ok(png)
}
