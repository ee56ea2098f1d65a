//! Listens to the mixer: SDL's disk audio driver writes what it would play to a file.

use crate::common::Scratch;
use crate::running::Running;

const GAMES: [&str; 3] = ["snake_plus", "keep_plus", "runner_plus"];

fn listen(scratch: &Scratch, game: &str, flags: &[&str]) -> Running {
    let mut command = scratch.program(game);
    command.envs([("SDL_VIDEODRIVER", "dummy"), ("SDL_AUDIODRIVER", "disk")]);
    // Mix faster than a loudspeaker would play.
    command.env("SDL_DISKAUDIODELAY", "1");
    Running::start(command.env("SDL_DISKAUDIOFILE", "mix.raw").args(flags))
}

/// The mix, from its first sound on.
fn mix(scratch: &Scratch) -> Vec<u8> {
    let mut bytes = std::fs::read(scratch.path("mix.raw")).unwrap_or_default();
    let start = bytes.iter().position(|byte| *byte != 0);
    bytes.split_off(start.unwrap_or(bytes.len()))
}

#[test]
#[ignore = "slow: mixes more than a whole round of each tune"]
fn the_music_comes_round_again() {
    // The longest tune has 24 seconds, and a second has at most 192,000 bytes.
    const BYTES: usize = 27 * 192_000;
    for game in GAMES {
        let scratch = Scratch::new();
        let mut running = listen(&scratch, game, &[]);
        running.wait_until("enough music", || mix(&scratch).len() > BYTES);
        let music = mix(&scratch);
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
        let scratch = Scratch::new();
        let mut muted = listen(&scratch, game, &["--mute", "--frames", "20"]);
        muted.finish().succeeded();
        assert_eq!(mix(&scratch).len(), 0, "{game}");
        listen(&scratch, game, &[]).wait_until("music", || mix(&scratch).len() > 10_000);
    }
}
