//! SDL2_ttf: text to pixels. Its HarfBuzz joins letters and places their accents.

use super::image::bitmap_of;
use crate::paint::bitmap::Bitmap;
use crate::values::color::Color;
use crate::values::message::message;
use anyhow::{Context, Error, Result};
use sdl2::rwops::RWops;
use sdl2::ttf::Sdl2TtfContext;
use sdl2_sys::ttf::{TTF_GlyphIsProvided32, TTF_SetDirection, TTF_SetScript};
use std::mem::ManuallyDrop;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

/// A game's tests measure text on many threads, but all fonts share one FreeType and one direction.
fn lock_fonts() -> MutexGuard<'static, ()> {
    static LOCK: Mutex<()> = Mutex::new(());
    LOCK.lock().unwrap_or_else(PoisonError::into_inner)
}

pub use crate::platform::common::{Run, Typeface};

impl Run {
    /// Sets the direction and the script, for as long as the lock is held. Setting them for one
    /// font would need SDL2_ttf 2.20.
    fn select(&self) -> MutexGuard<'static, ()> {
        const HARFBUZZ_LEFT_TO_RIGHT: i32 = 4;
        let lock = lock_fonts();
        let letters = self.script.unwrap_or("Zzzz").bytes();
        // SAFETY: each call only stores a number, for which HarfBuzz takes any value.
        unsafe {
            TTF_SetDirection(HARFBUZZ_LEFT_TO_RIGHT + i32::from(self.right_to_left));
            TTF_SetScript(letters.fold(0, |tag, letter| tag << 8 | i32::from(letter)));
        }
        lock
    }
}

/// One typeface at one size.
pub struct Font(ManuallyDrop<sdl2::ttf::Font<'static, 'static>>);

impl Drop for Font {
    fn drop(&mut self) {
        let _lock = lock_fonts();
        // SAFETY: the font is not used again.
        unsafe { ManuallyDrop::drop(&mut self.0) };
    }
}

impl Font {
    pub fn open(typeface: &Typeface, size: u16) -> Result<Font> {
        // One context for the whole program frees every font from a lifetime.
        static CONTEXT: OnceLock<Result<Sdl2TtfContext, String>> = OnceLock::new();
        let _lock = lock_fonts();
        let context = CONTEXT.get_or_init(sdl2::ttf::init).as_ref();
        let file = match typeface {
            Typeface::InMemory(bytes) => RWops::from_bytes(bytes),
            Typeface::OnDisk(path) => {
                let name = path
                    .to_str()
                    .with_context(|| message!("its name is not Unicode."))?;
                RWops::from_file(name, "rb")
            }
        };
        let font = context
            .map_err(Error::msg)?
            .load_font_from_rwops(file.map_err(Error::msg)?, size);
        Ok(Font(ManuallyDrop::new(font.map_err(Error::msg)?)))
    }

    pub fn has(&self, letter: char) -> bool {
        // SAFETY: the font is open.
        unsafe { TTF_GlyphIsProvided32(self.0.raw(), letter.into()) != 0 }
    }

    /// From the top of a line to where its letters stand.
    pub fn ascent(&self) -> i32 {
        self.0.ascent().max(0)
    }

    pub fn height(&self) -> usize {
        self.0.height().max(0) as usize
    }

    pub fn width(&self, run: &Run) -> usize {
        let _lock = run.select();
        self.0
            .size_of(&run.text)
            .map_or(0, |(width, _)| width as usize)
    }

    /// The pixels, in a solid colour, and how far below their top the letters stand.
    pub fn render(&self, run: &Run, color: Color) -> (Bitmap, i32) {
        let solid = sdl2::pixels::Color::RGB(color.red, color.green, color.blue);
        let _lock = run.select();
        // SDL calls text with no width an error.
        let surface = self.0.render(&run.text).blended(solid).ok();
        let bitmap = surface.and_then(|surface| bitmap_of(&surface).ok());
        // SDL moves the text down to make room for a tall accent.
        let mut baseline = self.ascent();
        for letter in run.text.chars() {
            let may_have_accent = ('\u{c0}'..='\u{ffff}').contains(&letter);
            if may_have_accent && let Some(metrics) = self.0.find_glyph_metrics(letter) {
                baseline = baseline.max(metrics.maxy);
            }
        }
        (bitmap.unwrap_or_default(), baseline)
    }
}
