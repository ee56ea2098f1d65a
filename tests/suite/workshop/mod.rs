//! The tools for making a game: `Test`, `course test`, `course shake` and GIFs.

mod gifs;
mod shaking;
mod testing;

use crate::common::{Ran, Scratch};

fn course(scratch: &Scratch, words: &str) -> Ran {
    let words = Vec::from_iter(["--work", "work"].into_iter().chain(words.split(' ')));
    scratch.run("course", &words)
}
