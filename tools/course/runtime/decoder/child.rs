//! The decoder's own process. It answers with the library's code for SDL, just as a game at home would.

use super::protocol::{self, Facts, FileName, Question, Reply, Request};
use crate::runtime::files::BUILT_IN;
use anyhow::{Context, Result, ensure};
use arcade::Color;
use arcade::internal::explain;
use arcade::internal::media::{self, Bitmap, Decoded, Font, Mixer, Run, Typeface};
use std::collections::HashMap;
use std::io;
use std::path::PathBuf;
use std::sync::LazyLock;
use unicode_script::Script;

const MOST_OPEN_FONTS: usize = 32;
/// Any size tells which letters a font has.
const ANY_SIZE: u16 = 16;

static INSTALLED_FONTS: LazyLock<Vec<PathBuf>> = LazyLock::new(media::installed_fonts);

#[derive(Default)]
struct Opened {
    given: HashMap<usize, &'static [u8]>,
    /// The rows of a picture are asked for right after its size, so one is enough.
    picture: Option<(FileName, Decoded)>,
    fonts: HashMap<(FileName, u16), Font>,
}

/// Answers until its standard input ends.
pub fn serve_requests() -> Result<()> {
    let mut opened = Opened::default();
    let mut output = io::stdout();
    protocol::send(&mut output, &"ready", &[])?;
    while let Ok((request, bytes)) = protocol::receive(&mut io::stdin()) {
        let (facts, bytes) = match opened.answer(request, bytes) {
            Ok(reply) => (Ok(reply.facts), reply.bytes),
            Err(error) => (Err(explain(&error)), Vec::new()),
        };
        protocol::send(&mut output, &facts, &bytes)?;
    }
    Ok(())
}

impl Opened {
    fn answer(&mut self, request: Request, bytes: Vec<u8>) -> Result<Reply> {
        match request {
            Request::CountInstalledFonts => Ok(only(Facts::Count(INSTALLED_FONTS.len()))),
            Request::EncodePng { width } => encode_png(&bytes, width),
            Request::About(file, question) => {
                if let FileName::Given(number) = file {
                    self.given.entry(number).or_insert_with(|| bytes.leak());
                }
                self.answer_question(file, question)
            }
        }
    }

    fn answer_question(&mut self, file: FileName, question: Question) -> Result<Reply> {
        match question {
            Question::Picture => {
                let picture = self.picture(file)?;
                let (width, height) = picture.size();
                Ok(only(Facts::Picture {
                    width: width as i32,
                    height: height as i32,
                    is_argb: picture.is_argb(),
                }))
            }
            Question::Rows { top, count } => rows(self.picture(file)?, top, count),
            Question::Sound => {
                let mixer = Mixer::open_silent()?;
                let seconds = mixer.decode(self.bytes(&file)?)?.seconds().unwrap_or(0.0);
                Ok(only(Facts::Sound { seconds }))
            }
            Question::Letter(letter) => {
                let exists = self.font(file, ANY_SIZE)?.has(letter);
                Ok(only(Facts::Letter { exists }))
            }
            Question::Text {
                text,
                size,
                right_to_left,
                script,
            } => {
                ensure!(!text.contains('\0'), "a text has a NUL in it.");
                let run = Run {
                    text,
                    script: Script::from_short_name(&script).map(Script::short_name),
                    right_to_left,
                };
                Ok(draw_text(self.font(file, size)?, &run))
            }
        }
    }

    fn bytes(&self, file: &FileName) -> Result<&'static [u8]> {
        let bytes = match file {
            FileName::BuiltIn(name) => BUILT_IN.get(name),
            FileName::Given(number) => self.given.get(number),
            FileName::InstalledFont(_) => None,
        };
        bytes.copied().context("there is no such file.")
    }

    fn picture(&mut self, file: FileName) -> Result<&Decoded> {
        let decoded = match self.picture.take() {
            Some((last, decoded)) if last == file => decoded,
            _ => Decoded::new(self.bytes(&file)?)?,
        };
        let (_, decoded) = self.picture.insert((file, decoded));
        Ok(decoded)
    }

    fn font(&mut self, file: FileName, size: u16) -> Result<&Font> {
        let key = (file.clone(), size);
        if !self.fonts.contains_key(&key) {
            let typeface = match file {
                FileName::InstalledFont(number) => {
                    let path = INSTALLED_FONTS.get(number).cloned();
                    Typeface::OnDisk(path.context("there is no such font.")?)
                }
                _ => Typeface::InMemory(self.bytes(&file)?),
            };
            if self.fonts.len() >= MOST_OPEN_FONTS {
                self.fonts.clear();
            }
            self.fonts.insert(key.clone(), Font::open(&typeface, size)?);
        }
        Ok(&self.fonts[&key])
    }
}

fn only(facts: Facts) -> Reply {
    let bytes = Vec::new();
    Reply { facts, bytes }
}

fn rows(picture: &Decoded, top: usize, count: usize) -> Result<Reply> {
    let (_, height) = picture.size();
    ensure!(top + count <= height, "the picture has no such rows.");
    let bitmap = picture.rows(top..top + count)?;
    Ok(Reply {
        facts: Facts::None,
        bytes: bytes_of(&bitmap.pixels),
    })
}

/// The measures are chosen so that the library asks for a picture of just this size.
fn draw_text(font: &Font, run: &Run) -> Reply {
    let (mut bitmap, baseline) = font.render(run, Color::WHITE);
    let descent = font.height() as i32 - font.ascent();
    let below = descent.max(bitmap.height as i32 - baseline);
    let width = font.width(run);
    if bitmap.width != width {
        bitmap.pixels.clear();
    }
    let measures = [width as i32, font.ascent(), descent, baseline, below];
    Reply {
        facts: Facts::Text { measures },
        bytes: bytes_of(&bitmap.pixels),
    }
}

fn encode_png(bytes: &[u8], width: usize) -> Result<Reply> {
    let (fours, _) = bytes.as_chunks();
    let pixels: Vec<u32> = fours.iter().copied().map(u32::from_le_bytes).collect();
    ensure!(
        width > 0 && !pixels.is_empty() && pixels.len().is_multiple_of(width),
        "those pixels are no picture."
    );
    let bitmap = Bitmap {
        width,
        height: pixels.len() / width,
        pixels,
    };
    Ok(Reply {
        facts: Facts::None,
        bytes: media::encode_png(&bitmap)?,
    })
}

/// As they lie in a program's memory.
fn bytes_of(pixels: &[u32]) -> Vec<u8> {
    let fours: Vec<[u8; 4]> = pixels.iter().map(|pixel| pixel.to_le_bytes()).collect();
    fours.into_flattened()
}
