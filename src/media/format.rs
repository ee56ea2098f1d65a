//! Tells what a file really is from its first bytes, whatever it is called.

use super::bytes::position;
use anyhow::{Error, anyhow};
use infer::MatcherType;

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

/// The format, and what to call it in a sentence.
pub fn identify(file: &[u8]) -> (Format, String) {
    let bytes = without_tags(file);
    let kind = infer::get(bytes).map(|kind| (kind.matcher_type(), kind.extension()));
    let other = |format, noun, ending: &str| {
        let ending = ending.to_uppercase();
        (format, format!("{noun} in {ending} format"))
    };
    let (format, name) = match kind {
        Some((_, "png")) => (Png, "a PNG picture"),
        Some((_, "jpg")) => (Jpeg, "a JPEG picture"),
        Some((_, "gif")) => (Gif, "a GIF picture"),
        Some((_, "webp")) => (Webp, "a WebP picture"),
        Some((_, "bmp")) => (Bmp, "a BMP picture"),
        Some((_, "tif")) => (Tiff, "a TIFF picture"),
        Some((_, "heif")) => (RarePicture, "a HEIC picture"),
        Some((_, "wav")) => (Wav, "a WAV sound"),
        Some((_, "aiff")) => (Aiff, "an AIFF sound"),
        Some((_, "ogg" | "opus")) => (Ogg, "an Ogg sound"),
        Some((_, "flac")) => (Flac, "a FLAC sound"),
        Some((_, "webm")) => (Video, "a WebM video"),
        Some((_, "pdf")) => (Other, "a PDF document"),
        Some((_, "mp3")) => (Mp3, "an MP3 sound"),
        Some((MatcherType::Image, ending)) => return other(RarePicture, "a picture", ending),
        Some((MatcherType::Audio, ending)) => return other(RareSound, "a sound", ending),
        Some((MatcherType::Video, ending)) => return other(Video, "a video", ending),
        Some((MatcherType::Archive, ending)) => return other(Archive, "an archive", ending),
        _ => unknown_to_infer(bytes, bytes.len() < file.len()),
    };
    (format, name.to_owned())
}

fn unknown_to_infer(bytes: &[u8], had_tags: bool) -> (Format, &'static str) {
    let start = bytes[..bytes.len().min(4096)].to_ascii_lowercase();
    let first = |words: &[&[u8]]| words.iter().filter_map(|word| position(&start, word)).min();
    let page = first(&[b"<!doctype html", b"<html", b"<head", b"<body", b"<script"]);
    match bytes {
        _ if had_tags => (Mp3, "an MP3 sound"),
        [] => (Empty, "empty (0 bytes)"),
        [0xff, 0xe2 | 0xe3 | 0xfa, ..] => (Mp3, "an MP3 sound"),
        [b'F', b'O', b'R', b'M', ..] if position(&start, b"aifc") == Some(8) => {
            (Aiff, "an AIFF sound")
        }
        [b'I', b'I', b'*', 0, ..] | [b'M', b'M', 0, b'*', ..] => (Tiff, "a TIFF picture"),
        _ if bytes.starts_with(b"gimp xcf") => (RarePicture, "a GIMP picture"),
        _ if start.iter().any(|byte| *byte < b'\t') => (Other, "in an unknown format"),
        _ if first(&[b"<svg"]).is_some_and(|svg| page.is_none_or(|page| svg < page)) => {
            (Svg, "an SVG picture")
        }
        _ if page.is_some() => (WebPage, "a web page (HTML)"),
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
