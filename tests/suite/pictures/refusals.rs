//! A file that cannot be shown gets one message that names it, the cause and the fix.

use super::*;
use crate::media::{assert_refused, fixture, patched};

#[test]
fn a_file_of_another_kind_is_named_for_what_it_is() {
    let cases: [(&[u8], &[&str]); 11] = [
        (b"", &["empty"]),
        (
            b"\0\0\0\x10ftypavif\0\0\0\0",
            &["AVIF", "Convert it to PNG"],
        ),
        (
            b"\0\0\0\x10ftypheic\0\0\0\0",
            &["HEIC", "Convert it to PNG"],
        ),
        (b"\0\0\0\x18ftypmp42\0\0\0\0", &["video", "PNG"]),
        (b"%PDF-1.7\n", &["PDF", "PNG"]),
        (b"PK\x03\x04\x14\0", &["ZIP", "Unpack"]),
        (b"\n<!DOCTYPE html><svg></svg>", &["web page", "browser"]),
        (b"404: Not Found", &["is text"]),
        (&[1, 2, 3, 4], &["unknown format"]),
        (&fixture("tone.mp3"), &["MP3 sound", "not a picture"]),
        (b"<svg><text>Hi</text></svg>", &["SVG", "Convert it to PNG"]),
    ];
    for (file, words) in cases {
        assert_refused("--image", file, words);
    }
}

#[test]
fn a_folder_is_called_a_folder() {
    let scratch = Scratch::new();
    scratch.write("cat.png/inside", "");
    let arguments = ["--headless", "--frames", "1", "--image", "cat.png"];
    let ran = scratch.run("smiley_pop", &arguments);
    ran.failed(1, &["cat.png", "folder"]);
}

#[test]
fn a_file_without_its_end_is_not_half_shown() {
    for (name, file) in quarters() {
        println!("{name}");
        // The TIFF ends in notes about its colours, which nobody misses.
        let tail = if name.ends_with(".tif") { 380 } else { 20 };
        for length in [file.len() / 2, file.len() - tail] {
            assert_refused("--image", &file[..length], &["cut short"]);
        }
    }
}

#[test]
fn spoilt_pixels_are_reported() {
    let png = fixture("quarters.png");
    let at = png.len() - 24;
    assert_refused(
        "--image",
        &patched(png, at, &[0xff; 4]),
        &["PNG", "damaged", "save it again as PNG.\n  reason: "],
    );
}

#[test]
fn a_huge_size_is_refused_from_the_header() {
    let big = 16_000_u16.to_be_bytes();
    let little = 16_000_u16.to_le_bytes();
    let sized = |name, mark: &[u8], offset: usize, size: &[u8]| {
        let file = fixture(name);
        let at = file.windows(mark.len()).position(|seen| seen == mark);
        patched(file, at.unwrap() + offset, size)
    };
    let webp = (15_999_u32 | 15_999 << 14).to_le_bytes();
    for file in [
        sized("quarters.png", b"IHDR", 6, &[big, [0, 0], big].concat()),
        sized("quarters.jpg", b"\xff\xc0", 5, &big.repeat(2)),
        sized("quarters.gif", b",\0\0\0\0", 5, &little.repeat(2)),
        sized("quarters.webp", b"VP8L", 9, &webp),
        bmp_file((16_000, -16_000), 24, 0, &[], &[]),
    ] {
        assert_refused("--image", &file, &["16000 x 16000", "128 million"]);
    }
    let strip = bmp_file((40_000, 1), 24, 0, &[], &[]);
    assert_refused("--image", &strip, &["40000 x 1", "32000"]);
}
