//! The built-in font, as a page carries it.

use super::encoding;
use crate::base::file_set::fingerprint;
use crate::base::files;
use crate::model::course::Course;
use anyhow::Result;

/// A font starts with a header, and then has an entry for each of its tables.
const FONT_HEADER_SIZE: usize = 12;
const TABLE_ENTRY_SIZE: usize = 16;
const POST_HEADER_SIZE: usize = 32;

/// It is slow to compress, so the result is kept.
pub fn encoded(course: &Course) -> Result<String> {
    let font = without_glyph_names(dejavu::sans::regular());
    let cache = course.cache_path(&format!("font-{}", fingerprint(&font)));
    if let Ok(text) = files::read_text(&cache) {
        return Ok(text);
    }
    let text = encoding::encode(&font);
    files::write(&cache, &text)?;
    Ok(text)
}

/// Only printers read the names in a font's `post` table. Its version 3 has a header and no names.
fn without_glyph_names(font: &[u8]) -> Vec<u8> {
    let mut smaller = font.to_vec();
    let table_count = big_endian(&font[4..6]);
    let entries = font[FONT_HEADER_SIZE..].chunks(TABLE_ENTRY_SIZE);
    for entry in entries.take(table_count) {
        if entry.starts_with(b"post") {
            let start = big_endian(&entry[8..12]);
            let length = big_endian(&entry[12..16]);
            let table = &mut smaller[start..start + length];
            table[..2].copy_from_slice(&3_u16.to_be_bytes());
            table[POST_HEADER_SIZE..].fill(0);
        }
    }
    smaller
}

fn big_endian(bytes: &[u8]) -> usize {
    let mut number = 0;
    for byte in bytes {
        number = number * 256 + usize::from(*byte);
    }
    number
}
