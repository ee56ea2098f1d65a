//! Pictures. A browser cannot decode one while the game waits, so the page does all before frame 1.

use super::calls::{self, PictureFacts};
use crate::paint::bitmap::{Bitmap, premultiply};
use crate::values::message::message;
use anyhow::{Context, Result};
use std::ops::Range;

pub struct Decoded {
    number: i32,
    facts: PictureFacts,
    is_from_page: bool,
}

impl Decoded {
    /// The picture that the page made of this file: upright, and with no need of repairs.
    pub fn ready(file: &[u8]) -> Option<Decoded> {
        let mut facts = PictureFacts::default();
        let number = calls::find_picture(&file.into(), &mut facts);
        if number < 0 {
            return None;
        }
        Some(Decoded {
            number,
            facts,
            is_from_page: true,
        })
    }

    /// Only a teacher's computer can do this. It decodes with SDL.
    pub fn new(file: &[u8]) -> Result<Decoded> {
        let mut facts = PictureFacts::default();
        let number = calls::decode_picture(&file.into(), &mut facts);
        if number < 0 {
            return Err(calls::could_not_decode());
        }
        Ok(Decoded {
            number,
            facts,
            is_from_page: false,
        })
    }

    pub fn size(&self) -> (usize, usize) {
        (self.facts.width, self.facts.height)
    }

    pub fn is_argb(&self) -> bool {
        self.facts.is_argb != 0
    }

    pub fn rows(&self, rows: Range<usize>) -> Result<Bitmap> {
        let pixels = if self.is_from_page {
            let bytes = calls::picture_rows(self.number, rows.start, rows.len()).bytes();
            let bytes = bytes.with_context(|| message!("this browser gave no pixels."))?;
            let pixel = |rgba: &[u8; 4]| premultiply(u32::from_be_bytes(*rgba).rotate_right(8));
            bytes.as_chunks().0.iter().map(pixel).collect()
        } else {
            let answer = calls::decoded_rows(self.number, rows.start, rows.len());
            answer.pixels().ok_or_else(calls::could_not_decode)?
        };
        Ok(Bitmap {
            width: self.facts.width,
            height: rows.len(),
            pixels,
        })
    }
}

pub fn encode_png(bitmap: &Bitmap) -> Result<Vec<u8>> {
    let png = calls::encode_png(&bitmap.pixels.as_slice().into(), bitmap.width).bytes();
    png.with_context(|| {
        message!("--screenshot does not work in a browser. Use your system's own screenshot key.")
    })
}
