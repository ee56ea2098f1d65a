//! Pictures. A browser cannot decode one while the game waits, so the page does all before frame 1.

use super::calls;
use crate::paint::bitmap::{Bitmap, premultiply};
use crate::values::message::message;
use anyhow::{Context, Result, bail};
use std::ops::Range;

pub struct Decoded {
    number: i32,
    size: [usize; 2],
}

impl Decoded {
    /// The picture that the page made of this file: upright, and with no need of repairs.
    pub fn ready(file: &[u8]) -> Option<Decoded> {
        let mut size = [0; 2];
        let number = calls::find_picture(&file.into(), &mut size);
        if number < 0 {
            return None;
        }
        Some(Decoded { number, size })
    }

    pub fn new(_bytes: &[u8]) -> Result<Decoded> {
        bail!(message!("this browser could not open it."))
    }

    pub fn size(&self) -> (usize, usize) {
        self.size.into()
    }

    pub fn is_argb(&self) -> bool {
        false
    }

    pub fn rows(&self, rows: Range<usize>) -> Result<Bitmap> {
        let bytes = calls::picture_rows(self.number, rows.start, rows.len()).bytes();
        let bytes = bytes.with_context(|| message!("this browser gave no pixels."))?;
        let pixel = |rgba: &[u8; 4]| premultiply(u32::from_be_bytes(*rgba).rotate_right(8));
        Ok(Bitmap {
            width: self.size[0],
            height: rows.len(),
            pixels: bytes.as_chunks().0.iter().map(pixel).collect(),
        })
    }
}

pub fn encode_png(_bitmap: &Bitmap) -> Result<Vec<u8>> {
    bail!(message!(
        "--screenshot does not work in a browser. Use your system's own screenshot key."
    ))
}
