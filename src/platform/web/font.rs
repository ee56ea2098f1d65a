//! Text to pixels. The browser joins letters, and finds a stand-in for any that a font lacks.

use super::calls::{self, Measures};
use crate::paint::bitmap::{Bitmap, fade, pixel_of};
use crate::values::color::Color;
use crate::values::message::message;
use anyhow::{Result, bail};

pub use crate::platform::common::{Run, Typeface};

/// One typeface at one size.
pub struct Font {
    number: i32,
    size: u16,
    ascent: i32,
    descent: i32,
}

impl Font {
    pub fn open(typeface: &Typeface, size: u16) -> Result<Font> {
        let number = match typeface {
            Typeface::InMemory(file) => calls::find_font(&(*file).into()),
            Typeface::OnDisk(_) => -1,
        };
        if number < 0 {
            bail!(message!("this browser could not open it."));
        }
        let Measures {
            ascent, descent, ..
        } = measure(number, size, "", false);
        Ok(Font {
            number,
            size,
            ascent,
            descent,
        })
    }

    pub fn has(&self, _letter: char) -> bool {
        true
    }

    /// From the top of a line to where its letters stand.
    pub fn ascent(&self) -> i32 {
        self.ascent
    }

    pub fn height(&self) -> usize {
        (self.ascent + self.descent) as usize
    }

    pub fn width(&self, run: &Run) -> usize {
        measure(self.number, self.size, &run.text, run.right_to_left).width as usize
    }

    /// The pixels, in a solid colour, and how far below their top the letters stand.
    pub fn render(&self, run: &Run, color: Color) -> (Bitmap, i32) {
        let measures = measure(self.number, self.size, &run.text, run.right_to_left);
        let baseline = self.ascent.max(measures.letters_above);
        let height = baseline + self.descent.max(measures.letters_below);
        let mut bitmap = Bitmap::new(measures.width as usize, height as usize);
        let drawn = calls::draw_text(bitmap.width, bitmap.height, baseline).bytes();
        let drawn = drawn.unwrap_or_default();
        let solid = pixel_of(color.with_alpha(255));
        for (pixel, [.., alpha]) in bitmap.pixels.iter_mut().zip(drawn.as_chunks::<4>().0) {
            *pixel = fade(solid, u32::from(*alpha));
        }
        (bitmap, baseline)
    }
}

fn measure(font: i32, size: u16, text: &str, right_to_left: bool) -> Measures {
    let mut measures = Measures::default();
    calls::measure_text(
        font,
        size.into(),
        &text.into(),
        right_to_left,
        &mut measures,
    );
    measures
}
