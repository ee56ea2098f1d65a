//! Listens to the mixer: SDL's disk audio driver writes what it would play to a file.

use crate::common::{Ran, Scratch};

const GAMES: [&str; 3] = ["snake_plus", "keep_plus", "runner_plus"];

/// The mix of so many frames, from its first sound on. Windows lets nobody read it sooner.
fn mix(game: &str, frames: u32, flags: &[&str]) -> Vec<u8> {
    let scratch = Scratch::new();
    let mut command = scratch.program(game);
    command.envs([("SDL_VIDEODRIVER", "dummy"), ("SDL_AUDIODRIVER", "disk")]);
    // Mix faster than a loudspeaker would play.
    command.env("SDL_DISKAUDIODELAY", "1");
    Ran::of(command.args(["--frames", &frames.to_string()]).args(flags)).succeeded();
    // SDL's own name for it. On Windows, the delay would overwrite a name of ours.
    let mut bytes = std::fs::read(scratch.path("sdlaudio.raw")).unwrap_or_default();
    let start = bytes.iter().position(|byte| *byte != 0);
    bytes.split_off(start.unwrap_or(bytes.len()))
}

/// A busy computer needs more frames to mix as much.
fn music_of(game: &str, first_try: u32, bytes: usize) -> Vec<u8> {
    for times in [1, 3, 9] {
        let music = mix(game, times * first_try, &[]);
        if music.len() > bytes {
            return music;
        }
    }
    panic!("{game} mixed too little music");
}

#[test]
#[ignore = "slow: mixes more than a whole round of each tune"]
fn the_music_comes_round_again() {
    // The longest tune has 24 seconds, and a second has at most 192,000 bytes.
    const BYTES: usize = 27 * 192_000;
    for game in GAMES {
        let music = music_of(game, 240, BYTES);
        let (phrase, rest) = music[100_000..].split_at(20_000);
        assert!(phrase.iter().filter(|byte| **byte != 0).count() > 10_000);
        assert!(
            rest.windows(phrase.len()).any(|later| later == phrase),
            "{game}"
        );
    }
}

#[test]
fn the_music_is_heard_unless_muted() {
    for game in GAMES {
        assert_eq!(mix(game, 20, &["--mute"]).len(), 0, "{game}");
        music_of(game, 20, 10_000);
    }
}
