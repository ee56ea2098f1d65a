//! Tells what a file really is from its first bytes, whatever it is called.

use super::bytes::position;
use super::format::Format::*;
use super::format::{FileType, plain};
use crate::values::message::label;
use infer::MatcherType;

pub fn identify(file: &[u8]) -> FileType {
    let bytes = without_tags(file);
    let had_tags = bytes.len() < file.len();
    let known = infer::get(bytes).and_then(known_to_infer);
    known.unwrap_or_else(|| unknown_to_infer(bytes, had_tags))
}

fn known_to_infer(found: infer::Type) -> Option<FileType> {
    Some(match found.extension() {
        "png" => plain(Png),
        "jpg" => plain(Jpeg),
        "gif" => plain(Gif),
        "webp" => plain(Webp),
        "bmp" => plain(Bmp),
        "tif" => plain(Tiff),
        "wav" => plain(Wav),
        "aiff" => plain(Aiff),
        "ogg" | "opus" => plain(Ogg),
        "flac" => plain(Flac),
        "mp3" => plain(Mp3),
        "heif" => RarePicture.named(label!("a HEIC picture")),
        "webm" => Video.named(label!("a WebM video")),
        "pdf" => Other.named(label!("a PDF document")),
        ending => {
            let format = ending.to_uppercase();
            match found.matcher_type() {
                MatcherType::Image => {
                    RarePicture.named(label!("a picture in {format} format", format))
                }
                MatcherType::Audio => RareSound.named(label!("a sound in {format} format", format)),
                MatcherType::Video => Video.named(label!("a video in {format} format", format)),
                MatcherType::Archive => {
                    Archive.named(label!("an archive in {format} format", format))
                }
                _ => return None,
            }
        }
    })
}

fn unknown_to_infer(bytes: &[u8], had_tags: bool) -> FileType {
    if had_tags {
        return plain(Mp3);
    }
    let start = bytes[..bytes.len().min(4096)].to_ascii_lowercase();
    match bytes {
        [] => plain(Empty),
        [0xff, 0xe2 | 0xe3 | 0xfa, ..] => plain(Mp3),
        [b'F', b'O', b'R', b'M', ..] if position(&start, b"aifc") == Some(8) => plain(Aiff),
        [b'I', b'I', b'*', 0, ..] | [b'M', b'M', 0, b'*', ..] => plain(Tiff),
        [b'g', b'i', b'm', b'p', b' ', b'x', b'c', b'f', ..] => {
            RarePicture.named(label!("a GIMP picture"))
        }
        _ => kind_of_text(&start),
    }
}

/// `start` is the start of a file, in small letters.
fn kind_of_text(start: &[u8]) -> FileType {
    const PAGE_TAGS: [&[u8]; 5] = [b"<!doctype html", b"<html", b"<head", b"<body", b"<script"];
    let is_binary = start.iter().any(|byte| *byte < b'\t');
    if is_binary {
        return plain(Other);
    }
    let page = PAGE_TAGS
        .iter()
        .filter_map(|tag| position(start, tag))
        .min();
    // Either may be inside the other, so the first tag decides.
    match (position(start, b"<svg"), page) {
        (Some(svg), Some(page)) if svg < page => plain(Svg),
        (_, Some(_)) => plain(WebPage),
        (Some(_), None) => plain(Svg),
        (None, None) => Other.named(label!("text")),
    }
}

/// Skips the ID3 tags that hold a song's title and cover.
pub fn without_tags(mut bytes: &[u8]) -> &[u8] {
    while let [b'I', b'D', b'3', _, _, _, a, b, c, d, rest @ ..] = bytes {
        // Each byte of the length has seven bits.
        let mut length = 0;
        for digit in [a, b, c, d] {
            length = length << 7 | usize::from(digit & 0x7f);
        }
        bytes = rest.get(length..).unwrap_or_default();
    }
    bytes
}
