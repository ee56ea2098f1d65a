//! A photo is stored as the camera was held. Its EXIF orientation, from 1 to 8, says how.

use crate::media::format::Format;
use crate::paint::bitmap::Bitmap;
use exif::{Exif, In, Tag};

/// What is left to undo once SDL has decoded a file.
#[derive(Clone, Copy)]
pub struct Orientation(u32);

impl Orientation {
    pub const UPRIGHT: Orientation = Orientation(1);

    pub fn of(format: Format, facts: Option<&Exif>) -> Orientation {
        let field = facts.and_then(|facts| facts.get_field(Tag::Orientation, In::PRIMARY));
        match (format, field.and_then(|field| field.value.get_uint(0))) {
            // libtiff has done the mirroring, but it never swaps the rows with the columns.
            (Format::Tiff, Some(5 | 7)) => Orientation(5),
            (Format::Tiff, Some(6 | 8)) => Orientation(7),
            (Format::Tiff, _) | (_, None) => Orientation::UPRIGHT,
            (_, Some(number)) => Orientation(number),
        }
    }

    pub fn swaps_sides(self) -> bool {
        matches!(self.0, 5..=8)
    }

    pub fn undo(self, mut bitmap: Bitmap) -> Bitmap {
        if self.swaps_sides() {
            bitmap = rows_as_columns(&bitmap);
        }
        if matches!(self.0, 3 | 4 | 7 | 8) {
            bitmap.pixels.reverse();
        }
        if matches!(self.0, 2 | 4 | 6 | 8) {
            bitmap.mirror();
        }
        bitmap
    }
}

fn rows_as_columns(bitmap: &Bitmap) -> Bitmap {
    let mut swapped = Bitmap::new(bitmap.height, bitmap.width);
    for (y, row) in bitmap.pixels.chunks(bitmap.width).enumerate() {
        for (x, pixel) in row.iter().enumerate() {
            swapped.pixels[x * swapped.width + y] = *pixel;
        }
    }
    swapped
}
