//! What can be wrong with a picture or a sound. The loaders give it as data, and it becomes a
//! sentence when the file's name is known.

use super::format::{FileType, Format};
use super::limits::{LONGEST_SIDE, MOST_MEGAPIXELS, MOST_MINUTES, MOST_SVG_MEGABYTES};
use crate::values::message::{Message, label, message};
use anyhow::{Error, anyhow};

/// What a file was loaded as.
#[derive(Clone, Copy)]
pub enum Wanted {
    Picture,
    Sound,
}

pub enum Problem {
    CutShort,
    /// With the reason.
    Damaged(Error),
    /// The decoder has refused it. Decoders do not tell the causes apart.
    Undecodable {
        name: Message,
        reason: Error,
    },
    /// It is of a type that games cannot use for this.
    WrongType(FileType),
    TooManyPixels {
        width: usize,
        height: usize,
    },
    SvgTooBig,
    SvgBlank,
    /// With a list of the parts.
    SvgPartsLeftOut(Message),
    NoSamples,
    TooLong {
        seconds: f64,
    },
}

impl Problem {
    pub fn damaged(reason: Message) -> Problem {
        Problem::Damaged(reason.into())
    }

    /// A good file whose samples are stored in a rare way. `name` says what it is.
    pub fn rare_sound(name: Message) -> Problem {
        Problem::WrongType(FileType {
            format: Format::RareSound,
            name,
        })
    }

    /// An error that names the file, the cause and the fix.
    pub fn into_error(self, file: &str, wanted: Wanted) -> Error {
        let sentence = self.sentence(file, wanted);
        match self {
            // A decoder may give no words at all.
            Problem::Damaged(reason) | Problem::Undecodable { reason, .. }
                if !reason.to_string().is_empty() =>
            {
                reason.context(sentence)
            }
            _ => anyhow!(sentence),
        }
    }

    fn sentence(&self, file: &str, wanted: Wanted) -> Message {
        match self {
            Problem::CutShort => {
                message!("{file} is cut short: the end of the file is missing.", file)
                    .and(get_it_again())
            }
            Problem::Damaged(_) => message!("{file} is damaged.", file).and(get_it_again()),
            Problem::Undecodable { name, .. } => undecodable(file, name, wanted),
            Problem::WrongType(file_type) => wrong_type(file, file_type, wanted),
            Problem::TooManyPixels { width, height } => message!(
                "{file} is too big: {width} x {height} pixels. A picture may have {millions} million pixels, and {longest} on a side. Make it smaller in a picture editor.",
                file,
                width,
                height,
                millions = MOST_MEGAPIXELS,
                longest = LONGEST_SIDE
            ),
            Problem::SvgTooBig => message!(
                "{file} is too big: an SVG picture may have {most} MB at most. Convert it to PNG.",
                file,
                most = MOST_SVG_MEGABYTES
            ),
            Problem::SvgBlank => message!(
                "{file} is an SVG picture with no plain shapes in it, and games can draw no other kind. Convert it to PNG.",
                file
            ),
            Problem::SvgPartsLeftOut(parts) => message!(
                "{file} is an SVG picture with parts that games cannot draw: {parts}. Convert it to PNG.",
                file,
                parts
            ),
            Problem::NoSamples => {
                message!("{file} has no sound in it. Record or save it again.", file)
            }
            Problem::TooLong { seconds } => message!(
                "{file} is too long: about {minutes} minutes. A sound may last {most} minutes at most. Cut it shorter in a sound editor.",
                file,
                minutes = (seconds / 60.0).ceil(),
                most = MOST_MINUTES
            ),
        }
    }
}

fn get_it_again() -> Message {
    message!("Download it again, or save it again.")
}

fn undecodable(file: &str, name: &Message, wanted: Wanted) -> Message {
    let safest = match wanted {
        Wanted::Picture => "PNG",
        Wanted::Sound => "WAV (16-bit PCM)",
    };
    message!(
        "{file} is {file_type} that is cut short, damaged, or of a kind that this computer cannot read. Download it again, or save it again as {format}.",
        file,
        file_type = name,
        format = safest
    )
}

/// Says what the file really is, and names the formats that would do.
fn wrong_type(file: &str, file_type: &FileType, wanted: Wanted) -> Message {
    let format = file_type.format;
    let file_type = &file_type.name;
    let formats = match wanted {
        Wanted::Picture => label!("PNG or JPEG"),
        Wanted::Sound => label!("WAV (16-bit PCM), Ogg Vorbis or MP3"),
    };
    let problem = match wanted {
        Wanted::Picture => message!(
            "{file} is {file_type}, not a picture that games can read.",
            file,
            file_type
        ),
        Wanted::Sound => message!(
            "{file} is {file_type}, not a sound that games can read.",
            file,
            file_type
        ),
    };
    match (format, wanted) {
        (Format::Empty, _) => message!("{file} is empty (0 bytes).", file).and(get_it_again()),
        (Format::RarePicture, Wanted::Picture)
        | (Format::RareSound | Format::Video, Wanted::Sound) => message!(
            "{file} is {file_type}, which games cannot read. Convert it to {formats}; a new name is not enough.",
            file,
            file_type,
            formats
        ),
        (Format::WebPage, Wanted::Picture) => problem.and(message!(
            "Open the page in a browser, and save the picture itself as {formats}.",
            formats
        )),
        (Format::WebPage, Wanted::Sound) => problem.and(message!(
            "Open the page in a browser, and save the sound itself as {formats}.",
            formats
        )),
        (Format::Archive, _) => problem.and(message!(
            "Unpack it, and use a {formats} file from inside.",
            formats
        )),
        _ => problem.and(message!("Use a {formats} file.", formats)),
    }
}
