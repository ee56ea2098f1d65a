//! What a decoder is asked, and what it replies. Each message is some JSON, and then some bytes.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::io::{self, Read, Write};

const MOST_JSON_BYTES: usize = 1_000_000;
const MOST_BYTES: usize = 300_000_000;

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum FileName {
    BuiltIn(String),
    InstalledFont(usize),
    /// Its bytes come with the first request that names it.
    Given(usize),
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Request {
    About(FileName, Question),
    CountInstalledFonts,
    /// The pixels come with it.
    EncodePng {
        width: usize,
    },
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Question {
    Picture,
    Rows {
        top: usize,
        count: usize,
    },
    Sound,
    Letter(char),
    Text {
        text: String,
        size: u16,
        right_to_left: bool,
        /// Empty, or four letters.
        script: String,
    },
}

pub struct Reply {
    pub facts: Facts,
    pub bytes: Vec<u8>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub enum Facts {
    /// The bytes are all that there is.
    None,
    Count(usize),
    Picture {
        width: i32,
        height: i32,
        is_argb: bool,
    },
    Sound {
        seconds: f64,
    },
    Letter {
        exists: bool,
    },
    /// The numbers of the library's `Measures`, in their order.
    Text {
        measures: [i32; 5],
    },
}

/// Each part has its length in front of it.
pub fn send(stream: &mut impl Write, message: &impl Serialize, bytes: &[u8]) -> io::Result<()> {
    let mut all = Vec::new();
    for part in [&serde_json::to_vec(message)?, bytes] {
        all.extend_from_slice(&(part.len() as u32).to_le_bytes());
        all.extend_from_slice(part);
    }
    stream.write_all(&all)?;
    stream.flush()
}

pub fn receive<T: DeserializeOwned>(stream: &mut impl Read) -> io::Result<(T, Vec<u8>)> {
    let message = serde_json::from_slice(&receive_part(stream, MOST_JSON_BYTES)?)?;
    Ok((message, receive_part(stream, MOST_BYTES)?))
}

fn receive_part(stream: &mut impl Read, most_bytes: usize) -> io::Result<Vec<u8>> {
    let mut length = [0; 4];
    stream.read_exact(&mut length)?;
    let length = u32::from_le_bytes(length) as usize;
    if length > most_bytes {
        return Err(io::ErrorKind::InvalidData.into());
    }
    let mut part = vec![0; length];
    stream.read_exact(&mut part)?;
    Ok(part)
}
