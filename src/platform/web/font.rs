//! Text to pixels. The browser joins letters, and finds a stand-in for any that a font lacks.

use super::calls::{self, Measures};
use crate::paint::bitmap::{Bitmap, fade, pixel_of};
use crate::values::color::Color;
use anyhow::Result;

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
            Typeface::OnDisk(path) => calls::open_font_file(&path.as_path().into()),
        };
        if number < 0 {
            return Err(calls::could_not_decode());
        }
        let nothing = Run {
            text: String::new(),
            script: None,
            right_to_left: false,
        };
        let Measures {
            ascent, descent, ..
        } = measure(number, size, &nothing);
        Ok(Font {
            number,
            size,
            ascent,
            descent,
        })
    }

    pub fn has(&self, letter: char) -> bool {
        !calls::font_lacks(self.number, letter.into())
    }

    /// From the top of a line to where its letters stand.
    pub fn ascent(&self) -> i32 {
        self.ascent
    }

    pub fn height(&self) -> usize {
        (self.ascent + self.descent) as usize
    }

    pub fn width(&self, run: &Run) -> usize {
        measure(self.number, self.size, run).width as usize
    }

    /// The pixels, in a solid colour, and how far below their top the letters stand.
    pub fn render(&self, run: &Run, color: Color) -> (Bitmap, i32) {
        let measures = measure(self.number, self.size, run);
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

fn measure(font: i32, size: u16, run: &Run) -> Measures {
    let mut measures = Measures::default();
    calls::measure_text(
        font,
        size.into(),
        &run.text.as_str().into(),
        run.right_to_left,
        &run.script.unwrap_or_default().into(),
        &mut measures,
    );
    measures
}
