//! TIFF's table of tags, which is also how other formats store their EXIF facts.

use super::header::{Header, TouchUp};
use crate::assets::bytes::{Order, part};
use anyhow::Result;

const ORIENTATION: usize = 274;
/// The tags for where the pixels stand and how long they are: in strips, and in tiles.
const PIECES: [(usize, usize); 2] = [(273, 279), (324, 325)];

/// The numbers of one tag, still as bytes.
struct Tag {
    order: Order,
    start: usize,
    size: usize,
    count: usize,
}

impl Tag {
    fn find(tiff: &[u8], wanted: usize) -> Result<Option<Tag>> {
        let order = match tiff {
            [b'M', ..] => Order::Big,
            _ => Order::Little,
        };
        let table = order.number(tiff, 4, 4)?;
        for index in 0..order.number(tiff, table, 2)? {
            let entry = table + 2 + 12 * index;
            let field = |offset, length| order.number(tiff, entry + offset, length);
            if field(0, 2)? == wanted {
                let size = if field(2, 2)? == 3 { 2 } else { 4 };
                let count = field(4, 4)?;
                let is_inline = size * count <= 4;
                let start = if is_inline { entry + 8 } else { field(8, 4)? };
                return Ok(Some(Tag {
                    order,
                    start,
                    size,
                    count,
                }));
            }
        }
        Ok(None)
    }

    fn number(&self, tiff: &[u8], index: usize) -> Result<usize> {
        let start = self.start + index * self.size;
        self.order.number(tiff, start, self.size)
    }
}

/// Facts that cannot be read are no reason to refuse the picture: it then counts as upright.
pub fn orientation(exif: &[u8]) -> usize {
    let tiff = exif.strip_prefix(b"Exif\0\0").unwrap_or(exif);
    match Tag::find(tiff, ORIENTATION) {
        Ok(Some(tag)) => tag.number(tiff, 0).unwrap_or(1),
        _ => 1,
    }
}

pub fn header(file: &[u8]) -> Result<Header> {
    let turn = Tag::find(file, ORIENTATION)?;
    let mut header = Header::of(file)?;
    for (starts, lengths) in PIECES {
        if let (Some(starts), Some(lengths)) = (Tag::find(file, starts)?, Tag::find(file, lengths)?)
        {
            for index in 0..starts.count {
                let start = starts.number(file, index)?;
                part(file, start, lengths.number(file, index)?)?;
            }
        }
    }
    header.touch_up = Some(TouchUp::MultipliedTwice);
    header.orientation = orientation(file);
    if let Some(tag) = turn.filter(|_| header.orientation > 1) {
        // libtiff would do half of the turning, so it is told that there is none to do.
        let last = usize::from(tag.order == Order::Big) * (tag.size - 1);
        header.mended.insert(file.to_vec())[tag.start + last] = 1;
    }
    Ok(header)
}
