//! A file as a page carries it: compressed with zlib, in base 85. `web/player/unpack.js` reads it.

/// How PNG, JPEG, GIF, Ogg, MP3 and FLAC files start. Compressing them again would only take time.
const COMPRESSED_STARTS: [&[u8]; 6] = [b"\x89PNG", b"\xff", b"GIF8", b"OggS", b"ID3", b"fLaC"];
/// A file of this many bytes is compressed quickly, and less well.
const LARGE_FILE: usize = 2_000_000;
const PLACE_VALUES: [u32; 5] = [85 * 85 * 85 * 85, 85 * 85 * 85, 85 * 85, 85, 1];

pub fn encode(bytes: &[u8]) -> String {
    let level = compression_level(bytes);
    base85(&miniz_oxide::deflate::compress_to_vec_zlib(bytes, level))
}

fn compression_level(bytes: &[u8]) -> u8 {
    if COMPRESSED_STARTS
        .iter()
        .any(|start| bytes.starts_with(start))
    {
        0
    } else if bytes.len() < LARGE_FILE {
        6
    } else {
        1
    }
}

/// Five letters for four bytes, which makes a page 6% smaller than base 64 would.
fn base85(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len() / 4 * 5 + 5);
    for group in bytes.chunks(4) {
        let mut padded = [0; 4];
        padded[..group.len()].copy_from_slice(group);
        let number = u32::from_be_bytes(padded);
        // A short last group needs only one letter more than it has bytes.
        for place_value in &PLACE_VALUES[..=group.len()] {
            text.push(letter_for((number / place_value % 85) as u8));
        }
    }
    text
}

/// The letters run from `(` to `|`. Two others stand for those that HTML and JSON would need escaped.
fn letter_for(digit: u8) -> char {
    match b'(' + digit {
        b'<' => '}',
        b'\\' => '~',
        letter => char::from(letter),
    }
}
