//! Each kind of file shows upright, in its own shape and colours.

use super::*;
use common::Ran;
use media::{chunk, fixture, offer};
use std::ffi::OsString;

#[test]
fn every_format_shows_in_its_own_size_and_colours() {
    for (name, file) in quarters() {
        let mut shown = Shown::new(&file);
        assert_eq!(shown.size, (32, 16), "{name}");
        shown.assert_quarters([RED, GREEN, BLUE, YELLOW], name);
    }
}

fn turned(orientation: u8) -> [(&'static str, Vec<u8>); 4] {
    let big = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0".as_slice();
    let big = [big, &[orientation, 0, 0, 0, 0, 0, 0]].concat();
    let entry = b"\x12\x01\x03\0\x01\0\0\0".as_slice();
    let little = [b"II*\0\x08\0\0\0\x01\0", entry, &[orientation], &[0; 7]].concat();

    let jpeg = fixture("quarters.jpg");
    let marker = [0xff, 0xe1, 0, big.len() as u8 + 8];
    let jpeg = [&jpeg[..2], &marker, b"Exif\0\0", &big, &jpeg[2..]].concat();

    let png = fixture("quarters.png");
    let png = [&png[..33], &png_chunk(b"eXIf", &big), &png[33..]].concat();

    let canvas = chunk(b"VP8X", &[8, 0, 0, 0, 31, 0, 0, 15, 0, 0]);
    let (webp, exif) = (fixture("quarters.webp"), chunk(b"EXIF", &little));
    let webp = chunk(
        b"RIFF",
        &[&webp[8..12], &canvas, &webp[12..], &exif].concat(),
    );

    let tiff = fixture("quarters.tif");
    let at = tiff.windows(8).position(|seen| seen == entry).unwrap();
    let tiff = media::patched(tiff, at + 8, &[orientation]);
    [("JPEG", jpeg), ("PNG", png), ("WebP", webp), ("TIFF", tiff)]
}

#[test]
fn all_eight_orientations_are_undone() {
    let views = [
        [RED, GREEN, BLUE, YELLOW],
        [GREEN, RED, YELLOW, BLUE],
        [YELLOW, BLUE, GREEN, RED],
        [BLUE, YELLOW, RED, GREEN],
        [RED, BLUE, GREEN, YELLOW],
        [BLUE, RED, YELLOW, GREEN],
        [YELLOW, GREEN, BLUE, RED],
        [GREEN, YELLOW, RED, BLUE],
    ];
    for (orientation, view) in (1..).zip(views) {
        for (name, file) in turned(orientation) {
            let what = format!("{name}, orientation {orientation}");
            let mut shown = Shown::new(&file);
            let size = if orientation < 5 { (32, 16) } else { (16, 32) };
            assert_eq!(shown.size, size, "{what}");
            shown.assert_quarters(view, &what);
        }
    }
}

#[test]
fn a_large_picture_is_shrunk_in_its_own_shape() {
    let paint =
        |x: i32, y: i32| [RED, GREEN, BLUE, YELLOW][(x / 40 + y.min(600) / 600 * 2) as usize];
    let mut shown = Shown::new(&bmp(80, 5120, paint));
    assert_eq!(shown.size, (32, 2048));
    let seen = [(15, 238), (16, 238), (15, 241), (16, 241)].map(|(x, y)| shown.at(x, y));
    assert_eq!(seen, [RED, GREEN, BLUE, YELLOW]);
}

#[test]
fn an_svg_is_drawn_no_larger_than_is_kept() {
    let mut huge = Shown::new(&svg("width='400000' height='200000'"));
    assert_eq!((huge.size, huge.at(100, 100)), ((2048, 1024), RED));
    assert_eq!(Shown::new(&svg("width='100%' height='100%'")).size, (4, 2));
    let nested = b"<svg width='8' height='8'><svg width='90000' height='90000'>
        <rect width='4' height='4'/></svg></svg>";
    assert_eq!(Shown::new(nested).size, (8, 8));
}

#[test]
fn a_huge_dashed_line_does_not_stall() {
    let line = b"<svg width='8' height='8'>
        <path d='M0 0L1e9 1e9' stroke='red' stroke-dasharray='0.001'/><rect width='4' height='4'/></svg>";
    assert_eq!(Shown::new(line).size, (8, 8));
}

#[test]
fn harmless_oddities_pass_without_a_word() {
    let (png, jpeg) = (fixture("quarters.png"), fixture("quarters.jpg"));
    let bad_profile = [&png[..33], &png_chunk(b"iCCP", b"x\0\0"), &png[33..]].concat();
    let padded = [&jpeg[..20], &[0xff, 0xff], &jpeg[20..], b"a short film"].concat();
    for file in [bad_profile, padded] {
        assert_eq!(offer("--image", &file).succeeded().stderr, "");
    }
}

#[test]
fn any_file_name_will_do() {
    let names = [
        OsString::from("MY CAT.JPG"),
        OsString::from("con mèo/猫 кот.gif"),
        // Other systems do not allow a name that is not text.
        #[cfg(target_os = "linux")]
        std::os::unix::ffi::OsStringExt::from_vec(b"caf\xe9.png".to_vec()),
    ];
    let scratch = Scratch::new();
    std::fs::create_dir(scratch.path("con mèo")).unwrap();
    for name in names {
        std::fs::write(scratch.0.join(&name), fixture("quarters.webp")).unwrap();
        let mut game = scratch.program("smiley_pop");
        Ran::of(
            game.args(["--headless", "--frames", "1", "--image"])
                .arg(name),
        )
        .succeeded();
    }
}

#[test]
fn spoilt_files_never_crash_or_hang() {
    let files = quarters().into_iter().chain(turned(6));
    media::assert_survives_mutation("--image", &Vec::from_iter(files.map(|(_, file)| file)));
}
