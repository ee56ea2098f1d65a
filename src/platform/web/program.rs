//! This run of the game: how the page started it, its messages, and its end.

use super::{calls, files, printing};
use std::ffi::OsString;
use std::io::{self, Write};
use std::iter;
use std::path::Path;

/// The lines of standard input.
pub fn input_lines() -> impl Iterator<Item = io::Result<String>> {
    iter::from_fn(|| calls::read_line().text().map(Ok))
}

/// The page keeps it as a file, apart from what the game prints.
pub fn output() -> impl Write {
    files::Appender(Path::new("output").to_owned())
}

pub fn name() -> String {
    calls::words().list().into_iter().next().unwrap_or_default()
}

/// The words of its command line, with its own name first.
pub fn words() -> Vec<OsString> {
    calls::words().list().into_iter().map(Into::into).collect()
}

pub fn variable(name: &str) -> Option<OsString> {
    match name {
        "ARCADE_NOTICE" => Some("notice".into()),
        "ARCADE_WORDS" => Some(".game-words".into()),
        _ => None,
    }
}

/// A page that holds one game, for a friend to play, has this file.
pub fn is_shared() -> bool {
    files::is_file(Path::new("shared"))
}

/// A new seed for each run, short enough to copy from a projector.
pub fn fresh_seed() -> u64 {
    u64::from(calls::random_seed()) % 1_000_000
}

pub fn tell(message: &str) {
    printing::pass_on();
    calls::tell(&message.into());
}

pub fn exit(status: i32) -> ! {
    printing::pass_on();
    calls::exit(status)
}
