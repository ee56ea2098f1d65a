//! Tells what a file really is from its first bytes, whatever it is called.

use super::bytes::{has, position};
use anyhow::{Error, anyhow};

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Png,
    Jpeg,
    Gif,
    Webp,
    Bmp,
    Tiff,
    Svg,
    Wav,
    Aiff,
    Ogg,
    Flac,
    Mp3,
    /// A picture that must be converted. Some SDLs read a few of these, but a game should run on all.
    RarePicture,
    RareSound,
    Video,
    WebPage,
    Archive,
    Other,
    Empty,
}

use Format::*;

/// Where the mark stands, the mark, and what it means. The first that fits counts.
const MARKS: &[(usize, &[u8], Format, &str)] = &[
    (0, b"\x89PNG", Png, "a PNG picture"),
    (0, b"\xff\xd8\xff", Jpeg, "a JPEG picture"),
    (0, b"GIF8", Gif, "a GIF picture"),
    (8, b"WEBP", Webp, "a WebP picture"),
    (0, b"BM", Bmp, "a BMP picture"),
    (0, b"II*\0", Tiff, "a TIFF picture"),
    (0, b"MM\0*", Tiff, "a TIFF picture"),
    (0, b"RF64", RareSound, "an RF64 sound"),
    (0, b"RIFX", RareSound, "a big-endian WAV sound"),
    (8, b"WAVE", Wav, "a WAV sound"),
    (8, b"AIF", Aiff, "an AIFF sound"),
    (28, b"\x80theora", Video, "an Ogg video"),
    (28, b"fishead", Video, "an Ogg video"),
    (0, b"OggS", Ogg, "an Ogg sound"),
    (0, b"fLaC", Flac, "a FLAC sound"),
    (4, b"ftypavi", RarePicture, "an AVIF picture"),
    (4, b"ftyphe", RarePicture, "a HEIC picture"),
    (4, b"ftypmif1", RarePicture, "a HEIC picture"),
    (4, b"ftypM4A", RareSound, "an M4A (AAC) sound"),
    (4, b"ftypqt", Video, "a QuickTime video"),
    (4, b"ftyp", Video, "an MP4 video or M4A sound"),
    (0, b"\x1a\x45\xdf\xa3", Video, "a WebM or Matroska video"),
    (8, b"AVI ", Video, "an AVI video"),
    (0, b"\xff\x0a", RarePicture, "a JPEG XL picture"),
    (4, b"JXL ", RarePicture, "a JPEG XL picture"),
    (4, b"jP  ", RarePicture, "a JPEG 2000 picture"),
    (0, b"8BPS", RarePicture, "a Photoshop picture"),
    (0, b"gimp xcf", RarePicture, "a GIMP picture"),
    (0, b"qoif", RarePicture, "a QOI picture"),
    (0, b"\0\0\x01\0", RarePicture, "a Windows icon"),
    (0, b"\xff\xf1", RareSound, "an AAC sound"),
    (0, b"\xff\xf9", RareSound, "an AAC sound"),
    (0, b"\xff\xfd", RareSound, "an MP2 sound"),
    (0, b"MThd", RareSound, "a MIDI tune"),
    (0, b"#!AMR", RareSound, "an AMR sound"),
    (0, b"caff", RareSound, "a CAF sound"),
    (0, b".snd", RareSound, "an AU sound"),
    (0, b"\x30\x26\xb2\x75", RareSound, "a Windows Media file"),
    (0, b"%PDF", Other, "a PDF document"),
    (0, b"PK\x03\x04", Archive, "a ZIP archive"),
    (0, b"Rar!", Archive, "a RAR archive"),
    (0, b"7z\xbc\xaf", Archive, "a 7z archive"),
    (0, b"\x1f\x8b", Archive, "a gzip archive"),
];

/// The format, and what to call it in a sentence.
pub fn identify(file: &[u8]) -> (Format, &'static str) {
    let bytes = without_tags(file);
    if let Some(mark) = MARKS.iter().find(|mark| has(bytes, mark.0, mark.1)) {
        return (mark.2, mark.3);
    }
    if bytes.len() < file.len() || matches!(bytes, [0xff, second, ..] if second & 0xe6 == 0xe2) {
        return (Mp3, "an MP3 sound");
    }
    let start = bytes[..bytes.len().min(4096)].to_ascii_lowercase();
    let first = |words: &[&[u8]]| words.iter().filter_map(|word| position(&start, word)).min();
    let page = first(&[b"<!doctype html", b"<html", b"<head", b"<body", b"<script"]);
    match (first(&[b"<svg"]), page) {
        _ if bytes.is_empty() => (Empty, "empty (0 bytes)"),
        _ if start.iter().any(|byte| *byte < b'\t') => (Other, "in an unknown format"),
        (Some(svg), _) if page.is_none_or(|page| svg < page) => (Svg, "an SVG picture"),
        (_, Some(_)) => (WebPage, "a web page (HTML)"),
        _ => (Other, "text"),
    }
}

/// Skips the ID3 tags that hold a song's title and cover.
pub fn without_tags(mut bytes: &[u8]) -> &[u8] {
    while let [b'I', b'D', b'3', _, _, _, a, b, c, d, rest @ ..] = bytes {
        let push = |length, digit: &u8| length << 7 | usize::from(digit & 0x7f);
        let length = [a, b, c, d].into_iter().fold(0, push);
        bytes = rest.get(length..).unwrap_or_default();
    }
    bytes
}

/// Says why a file cannot serve as a `noun` ("picture"), and names the formats that can.
pub fn refusal((format, name): (Format, &str), noun: &str, good: &str) -> Error {
    let convert = format!("which games cannot read. Convert it to {good}");
    let rest = match (format, noun) {
        (Empty, _) => return anyhow!("is {name}. Download it again, or save it again."),
        (RarePicture, "picture") | (RareSound | Video, "sound") => {
            format!("{convert}; a new name is not enough")
        }
        (WebPage, _) => format!(
            "not a {noun}. Open the page in a browser, and save the {noun} itself as {good}"
        ),
        (Archive, _) => format!("not a {noun}. Unpack it, and use a {good} file from inside"),
        _ => format!("not a {noun} that games can read. Use a {good} file"),
    };
    anyhow!("is {name}, {rest}.")
}
