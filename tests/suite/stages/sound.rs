//! Listens to the mixer: SDL's disk audio driver writes what it would play to a file.

use crate::common::Scratch;
use crate::common::running::Running;

const DRAW: &str = "1 mouse 400 300\n1 press mouse-left\n1 release mouse-left\n";
const POP: &str = "2 press space\n";

fn play(scratch: &Scratch, replay: &str, flags: &[&str]) -> Running {
    scratch.write("pop.replay", replay);
    let mut command = scratch.program("smiley_pop");
    command
        .env("SDL_VIDEODRIVER", "dummy")
        .env("SDL_AUDIODRIVER", "disk");
    command.env("SDL_DISKAUDIOFILE", scratch.path("mix.raw"));
    Running::start(command.args(["--replay", "pop.replay"]).args(flags))
}

/// The mix, from its first sound on.
fn heard(scratch: &Scratch) -> Vec<i16> {
    let bytes = std::fs::read(scratch.path("mix.raw")).unwrap_or_default();
    let samples = bytes
        .as_chunks()
        .0
        .iter()
        .map(|pair| i16::from_ne_bytes(*pair));
    samples.skip_while(|sample| *sample == 0).collect()
}

fn sound_of_a_pop(flags: &[&str]) -> Vec<i16> {
    const SAMPLES: usize = 8192;
    let scratch = Scratch::new();
    // Windows lets nobody read the mix until the game has ended. A busy computer may need longer.
    for frames in ["30", "200", "1000"] {
        if heard(&scratch).len() < SAMPLES {
            let flags = [flags, &["--frames", frames]].concat();
            play(&scratch, &format!("{DRAW}{POP}"), &flags)
                .finish()
                .succeeded();
        }
    }
    let sound = heard(&scratch)[..SAMPLES].to_vec();
    assert!(
        sound.iter().any(|sample| sample.unsigned_abs() > 2000),
        "too quiet"
    );
    sound
}

#[test]
fn the_pop_is_heard_and_the_sound_flag_changes_it() {
    assert!(sound_of_a_pop(&[]) != sound_of_a_pop(&["--sound", "explosion"]));
}

#[test]
fn nothing_is_heard_with_mute_or_headless_or_without_a_pop() {
    for (pop, flag) in [(POP, "--mute"), (POP, "--headless"), ("", "--mute=false")] {
        let scratch = Scratch::new();
        play(&scratch, &format!("{DRAW}{pop}"), &["--frames", "30", flag])
            .finish()
            .succeeded();
        assert_eq!(heard(&scratch).len(), 0, "{flag}");
    }
}
