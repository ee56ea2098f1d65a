//! The kinds of file that a learner may give as a picture or a sound.

use crate::values::message::{Message, label};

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

pub struct FileType {
    pub format: Format,
    /// What to call it in a sentence, such as "a PNG picture".
    pub name: Message,
}

impl Format {
    pub fn named(self, name: Message) -> FileType {
        FileType { format: self, name }
    }
}

/// A format that goes by one name.
pub fn plain(format: Format) -> FileType {
    format.named(match format {
        Png => label!("a PNG picture"),
        Jpeg => label!("a JPEG picture"),
        Gif => label!("a GIF picture"),
        Webp => label!("a WebP picture"),
        Bmp => label!("a BMP picture"),
        Tiff => label!("a TIFF picture"),
        Svg => label!("an SVG picture"),
        Wav => label!("a WAV sound"),
        Aiff => label!("an AIFF sound"),
        Ogg => label!("an Ogg sound"),
        Flac => label!("a FLAC sound"),
        Mp3 => label!("an MP3 sound"),
        WebPage => label!("a web page (HTML)"),
        Empty => label!("an empty file"),
        RarePicture | RareSound | Video | Archive | Other => label!("a file in an unknown format"),
    })
}
