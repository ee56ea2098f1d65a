//! Each kind of file shows upright, in its own shape and colours.

use super::canvas::Canvas;
use super::*;
use crate::common::Ran;
use crate::media::{chunk, fixture, offer};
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
    let webp = fixture("quarters.webp");
    let exif = chunk(b"EXIF", &little);
    let webp = chunk(
        b"RIFF",
        &[&webp[8..12], &canvas, &webp[12..], &exif].concat(),
    );

    let tiff = fixture("quarters.tif");
    let at = tiff.windows(8).position(|seen| seen == entry).unwrap();
    let tiff = crate::media::patched(tiff, at + 8, &[orientation]);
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
fn a_long_picture_keeps_its_size_and_every_pixel() {
    let paint = |x: i32, y: i32| [RED, GREEN, BLUE, YELLOW][(x % 2 + y % 2 * 2) as usize];
    let canvas = Canvas::with(&[
        ("long.bmp", &bmp(3200, 100, paint)),
        ("wide.svg", &svg("width='3200' height='100'")),
    ]);
    let drawn = canvas.draw("picture -3001 0|long; picture 0 120|wide");
    assert!(
        drawn
            .lines("picture")
            .iter()
            .all(|line| line.contains("|3200|100|"))
    );
    let seen = [(197, 98), (198, 98), (197, 99), (198, 99), (199, 99)];
    assert_eq!(
        seen.map(|(x, y)| drawn.picture.at(x, y)),
        [RED, GREEN, BLUE, YELLOW, BLACK]
    );
}

#[test]
fn a_very_large_picture_loses_detail_but_not_its_size() {
    let palette = [RED, GREEN].map(|[red, green, blue]| [blue, green, red, 0]);
    let row = [[0; 264], [0xff; 264]].concat();
    let file = bmp_file(
        (4224, 4000),
        1,
        0,
        palette.as_flattened(),
        &row.repeat(4000),
    );
    let drawn = Canvas::with(&[("map.bmp", &file)])
        .draw("picture -2000 -3900|map; part 2112 0 99 99 0 200 9 9|map");
    assert!(drawn.lines("picture")[0].contains("|4224|4000|"));
    let seen = [(108, 99), (116, 99), (116, 100), (0, 200)];
    assert_eq!(
        seen.map(|(x, y)| drawn.picture.at(x, y)),
        [RED, GREEN, BLACK, GREEN]
    );
}

#[test]
fn a_note_says_which_parts_of_an_svg_are_not_drawn() {
    let gradient = "<linearGradient id='a'><stop stop-color='#f00'/></linearGradient>";
    let shaded = "<rect width='4' height='4' fill='url(#a)'/>";
    let file = |inside: &str| format!("<svg width='8' height='8'>{inside}</svg>").into_bytes();
    for (inside, words) in [
        (
            "<rect width='4' height='4' fill='orange'/>".to_owned(),
            "\"orange\"",
        ),
        (
            "<rect id='b' width='4' height='4'/><use href='#b' x='4'/>".to_owned(),
            "<use>",
        ),
        (format!("{shaded}{gradient}"), "gradient"),
    ] {
        let said = offer("--image", &file(&inside)).stderr;
        assert!(
            said.contains(words) && said.contains("PNG") && said.lines().count() == 1,
            "{said}"
        );
    }
    let fine = file(&format!("{gradient}{shaded}"));
    assert_eq!(offer("--image", &fine).succeeded().stderr, "");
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
    let png = fixture("quarters.png");
    let jpeg = fixture("quarters.jpg");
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
    let named = quarters().into_iter().chain(turned(6));
    let files: Vec<Vec<u8>> = named.map(|(_, file)| file).collect();
    crate::media::assert_survives_mutation("--image", &files);
}
