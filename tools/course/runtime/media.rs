//! The pictures, sounds and fonts that a program has named, and which decoder gets each.
//!
//! One decoder serves every program, and sees only files that can be trusted. A pupil's own files go
//! to a decoder of that program's own, so that a bad one cannot change a classmate's mark.

use super::decoder::{Decoder, Decoding, Facts, FileName, Question, Reply, Request};
use super::ending::{Interruption, senseless};
use super::files::BUILT_IN;
use super::limits::{DECODED_BYTES, DECODED_FILES, DECODING_TIME};
use crate::base::file_set::size_in_words;
use crate::base::locking::locked;
use anyhow::{Context, Result, bail};
use arcade::internal::message;
use std::sync::{Arc, LazyLock, Mutex};

static SHARED_DECODER: LazyLock<Decoder> = LazyLock::new(Decoder::default);

/// What a program knows a file by.
pub type FileNumber = usize;

/// Shared by the runs of one program.
#[derive(Default)]
pub struct OwnFiles {
    files: Mutex<Vec<Arc<Vec<u8>>>>,
    decoder: Decoder,
}

impl OwnFiles {
    fn add(&self, bytes: &[u8]) -> Result<FileName, Interruption> {
        let mut files = locked(&self.files);
        if let Some(number) = files.iter().position(|file| **file == bytes) {
            return Ok(FileName::Given(number));
        }
        let bytes_so_far: usize = files.iter().map(|file| file.len()).sum();
        if bytes_so_far + bytes.len() > DECODED_BYTES || files.len() >= DECODED_FILES {
            return Err(Interruption::refused(message!(
                "your game loads too many pictures and sounds. A check allows {size} in all.",
                size = size_in_words(DECODED_BYTES as u64)
            )));
        }
        files.push(Arc::new(bytes.to_vec()));
        Ok(FileName::Given(files.len() - 1))
    }

    fn ask(&self, number: usize, question: Question) -> Result<Decoding, Interruption> {
        let bytes = locked(&self.files)[number].clone();
        let request = Request::About(FileName::Given(number), question);
        if self.decoder.time_taken() < DECODING_TIME
            && let Some(decoding) = self.decoder.ask(request, &bytes)?
        {
            return Ok(decoding);
        }
        Err(Interruption::refused(message!(
            "one of your own pictures, sounds or fonts is damaged, or is too much work to read. \
             Save it again, at a smaller size."
        )))
    }
}

pub struct Media {
    own_files: Arc<OwnFiles>,
    /// By their numbers.
    files: Vec<FileName>,
    pub last_error: Option<String>,
    pub measured_text: Option<Arc<Reply>>,
}

impl Media {
    pub fn new(own_files: Arc<OwnFiles>) -> Media {
        Media {
            own_files,
            files: Vec::new(),
            last_error: None,
            measured_text: None,
        }
    }

    pub fn add_file(&mut self, bytes: &[u8]) -> Result<FileNumber, Interruption> {
        let file = match BUILT_IN.iter().find(|(_, built_in)| **built_in == bytes) {
            Some((name, _)) => FileName::BuiltIn(name.clone()),
            None => self.own_files.add(bytes)?,
        };
        Ok(self.number_of(file))
    }

    pub fn add_installed_font(&mut self, number: usize) -> FileNumber {
        self.number_of(FileName::InstalledFont(number))
    }

    /// `None` if the file cannot be decoded. `last_error` then says why.
    pub fn ask(
        &mut self,
        number: FileNumber,
        question: Question,
    ) -> Result<Option<Arc<Reply>>, Interruption> {
        let decoding = match self.files.get(number).ok_or_else(senseless)? {
            FileName::Given(number) => self.own_files.ask(*number, question)?,
            trusted => ask_shared_decoder(Request::About(trusted.clone(), question), &[])?,
        };
        match decoding {
            Ok(reply) => Ok(Some(reply)),
            Err(reason) => {
                self.last_error = Some(reason);
                Ok(None)
            }
        }
    }

    fn number_of(&mut self, file: FileName) -> FileNumber {
        if let Some(number) = self.files.iter().position(|known| *known == file) {
            return number;
        }
        self.files.push(file);
        self.files.len() - 1
    }
}

pub fn count_installed_fonts() -> Result<usize> {
    let decoding = ask_shared_decoder(Request::CountInstalledFonts, &[])?;
    match decoding.as_ref().map(|reply| &reply.facts) {
        Ok(Facts::Count(count)) => Ok(*count),
        _ => bail!("the fonts of this computer could not be listed."),
    }
}

/// Pixels have no format to be wrong in, so the shared decoder can take them.
pub fn encode_png(pixels: &[u8], width: usize) -> Result<Option<Vec<u8>>> {
    let decoding = ask_shared_decoder(Request::EncodePng { width }, pixels)?;
    Ok(decoding.ok().map(|reply| reply.bytes.clone()))
}

fn ask_shared_decoder(request: Request, bytes: &[u8]) -> Result<Decoding> {
    let decoding = SHARED_DECODER.ask(request, bytes)?;
    decoding.context("something on this computer stopped SDL while it drew. Try again.")
}
