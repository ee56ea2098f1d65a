//! What the tests of pictures and of sounds share.

use crate::common::pilot::{Pilot, Silence};
use crate::common::{Ran, Scratch, checkout};
use arcade::internal::Random;
use std::time::Duration;

/// Only a game that hangs takes this long to answer.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(checkout("tests/media").join(name)).unwrap()
}

/// A chunk of a WAV or WebP file, or the whole of one.
pub fn chunk(name: &[u8; 4], body: &[u8]) -> Vec<u8> {
    let length = (body.len() as u32).to_le_bytes();
    [name, &length, body, &[0][..body.len() % 2]].concat()
}

pub fn patched(mut file: Vec<u8>, at: usize, bytes: &[u8]) -> Vec<u8> {
    file[at..at + bytes.len()].copy_from_slice(bytes);
    file
}

/// Gives a file to Pop's `--image` or `--sound`, under a name that says nothing of its format.
pub fn offer(flag: &str, file: &[u8]) -> Ran {
    let scratch = Scratch::new();
    scratch.write("my file.dat", file);
    let arguments = ["--headless", "--frames", "1", flag, "my file.dat"];
    scratch.run("smiley_pop", &arguments)
}

/// One line, and at most one more that gives its reason.
pub fn is_one_message(said: &str) -> bool {
    let lines: Vec<&str> = said.trim().lines().collect();
    match lines[..] {
        [_] => true,
        [_, reason] => reason.starts_with("  reason: "),
        _ => false,
    }
}

#[track_caller]
pub fn assert_refused(flag: &str, file: &[u8], words: &[&str]) {
    let ran = offer(flag, file).failed(1, &[&["my file.dat"], words].concat());
    assert!(is_one_message(&ran.stderr), "{}", ran.stderr);
}

/// Spoils each file in several ways. The game must start, or end with one message about the file.
/// `ARCADE_MUTATIONS` sets the number of ways, for a longer search.
pub fn assert_survives_mutation(flag: &str, files: &[Vec<u8>]) {
    let rounds = std::env::var("ARCADE_MUTATIONS").map_or(6, |rounds| rounds.parse().unwrap());
    let mut random = Random::from_seed(0x5eed);
    let scratch = Scratch::new();
    for original in files.iter().cycle().take(files.len() * rounds) {
        let path = scratch.write("spoilt.dat", spoilt(original, &mut random));
        match Pilot::start(scratch.program("smiley_pop").arg(flag).arg(&path), PATIENCE) {
            Ok(_) => {}
            Err(Silence::Ended(message))
                if message.contains("spoilt.dat") && is_one_message(&message) => {}
            Err(other) => panic!("{}: {other:?}", path.display()),
        }
    }
}

/// A copy with one to three small changes.
fn spoilt(original: &[u8], random: &mut Random) -> Vec<u8> {
    let mut below = |limit: usize| random.below(limit as u64) as usize;
    let mut file = original.to_vec();
    for _ in 0..=below(3) {
        // Most of what can go wrong is in the header.
        let reach = [48, 200, usize::MAX][below(3)].min(file.len());
        let at = below(reach);
        match below(8) {
            0 => file.truncate(at + 1),
            1 => file.insert(at, below(256) as u8),
            2 | 3 => file[at..reach.min(at + 1 + below(4))].fill([0, 0xff][below(2)]),
            _ => file[at] = below(256) as u8,
        }
    }
    file
}
