//! Reads numbers and chunks out of a file that may end anywhere.

use anyhow::{Context, Result};

pub const CUT_SHORT: &str =
    "is cut short: the end of the file is missing. Download it again, or save it again.";

pub fn damaged(why: impl std::fmt::Display) -> anyhow::Error {
    anyhow::anyhow!("is damaged ({why}). Download it again, or save it again.")
}

/// The decoders do not tell these causes apart. `name` is such as "a PNG picture".
pub fn undecodable(name: &str, why: anyhow::Error, good: &str) -> anyhow::Error {
    let why = format!(" ({why})").replace(" ()", "");
    anyhow::anyhow!(
        "is {name} that is cut short, damaged, or of a kind that this computer cannot \
         read{why}. Download it again, or save it again as {good}."
    )
}

pub fn part(bytes: &[u8], start: usize, length: usize) -> Result<&[u8]> {
    let rest = bytes.get(start..);
    rest.and_then(|rest| rest.get(..length)).context(CUT_SHORT)
}

pub fn has(bytes: &[u8], start: usize, wanted: &[u8]) -> bool {
    bytes
        .get(start..)
        .is_some_and(|rest| rest.starts_with(wanted))
}

pub fn position(bytes: &[u8], wanted: &[u8]) -> Option<usize> {
    bytes.windows(wanted.len()).position(|seen| seen == wanted)
}

/// Which end of a number comes first.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Big,
    Little,
}

impl Order {
    pub fn number(self, bytes: &[u8], start: usize, length: usize) -> Result<usize> {
        let digits = part(bytes, start, length)?.iter();
        let push = |number: usize, digit: &u8| number << 8 | usize::from(*digit);
        Ok(match self {
            Order::Big => digits.fold(0, push),
            Order::Little => digits.rfold(0, push),
        })
    }

    /// Finds a chunk in a WAV, WebP or AIFF file: the length that it claims, and all that follows.
    pub fn chunk<'a>(self, file: &'a [u8], name: &[u8; 4]) -> Result<(usize, &'a [u8])> {
        let mut at = 12;
        loop {
            let length = self.number(file, at + 4, 4)?;
            if has(file, at, name) {
                return Ok((length, &file[at + 8..]));
            }
            at += 8 + length + length % 2;
        }
    }
}

/// A chunk of a WAV or WebP file, or the whole of such a file.
pub fn riff_chunk(name: &[u8; 4], parts: &[&[u8]]) -> Vec<u8> {
    let length: usize = parts.iter().map(|part| part.len()).sum();
    let head = [name.as_slice(), &(length as u32).to_le_bytes()].concat();
    [&[head.as_slice()], parts, &[&[0][..length % 2]]]
        .concat()
        .concat()
}
