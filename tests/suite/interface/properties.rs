//! Seeded property tests of replays. A failure names its seed.

use super::{STAGES, play, run};
use crate::common::Scratch;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const KEYS: [&str; 11] = [
    "left",
    "right",
    "up",
    "down",
    "space",
    "enter",
    "f1",
    "w",
    "7",
    "mouse-left",
    "mouse-right",
];

fn pick<'a>(random: &mut Random, choices: &[&'a str]) -> &'a str {
    choices.choose(random).unwrap()
}

/// A replay just as `--record` would write it.
fn random_replay(random: &mut Random, game: &str) -> String {
    let mut replay = format!("replay 1 {game}\nseed {}\n", random.random::<u64>());
    if game == "smiley_pop" {
        replay += &format!("option sprites {}\n", random.random_range(0..30));
    }
    let mut frame = 1;
    for _ in 0..60 {
        frame += random.random_range(0..12);
        replay += &match pick(random, &["mouse", "press", "press", "release"]) {
            "mouse" => format!(
                "{frame} mouse {} {}\n",
                random.random_range(-50..900),
                random.random_range(-50..700)
            ),
            action => format!("{frame} {action} {}\n", pick(random, &KEYS)),
        };
    }
    replay + &format!("end {}\n", frame + 9)
}

/// The same replay, as a person might type it and an editor might save it.
fn retyped(random: &mut Random, replay: &str, encoding: u64) -> Vec<u8> {
    let line_ends = *[&["\n"][..], &["\r\n"], &["\r"], &["\n", "\r\n", "\r"]]
        .choose(random)
        .unwrap();
    let mut text = String::new();
    for line in replay.lines() {
        text += pick(random, &["", "", "  ", "\t"]);
        for letter in line.chars() {
            if letter == ' ' {
                text += pick(random, &[" ", "   ", "\t", "\u{a0}", "\u{3000}"]);
            } else if random.random_bool(0.3) {
                text.push(letter.to_ascii_uppercase());
            } else {
                text.push(letter);
            }
        }
        text += pick(random, &["", "", " \t", "# 5 press up", " # nhảy \"점프"]);
        for _ in 0..random.random_range(1..=3) {
            text += pick(random, line_ends);
        }
    }
    let text = if random.random() {
        text.trim_end()
    } else {
        &text
    };
    let text = format!("{}{text}", if encoding % 2 == 1 { "\u{feff}" } else { "" });
    match encoding % 3 {
        0 => text.into_bytes(),
        1 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

#[test]
fn however_a_replay_is_typed_and_saved_it_gives_the_same_trace_and_recording() {
    let scratch = Scratch::new();
    for (seed, game) in (0..64).zip(STAGES.iter().cycle()) {
        let random = &mut Random::seed_from_u64(seed);
        let replay = random_replay(random, game);
        scratch.write("typed", retyped(random, &replay, seed / 8));
        let typed = run(
            &scratch,
            &format!("{game} --headless --replay typed --record clean --trace -"),
        );
        assert_eq!(typed.stderr, "", "seed {seed}");
        assert_eq!(scratch.read("clean"), replay, "seed {seed}");
        assert!(
            typed.succeeded().stdout == play(game, replay).succeeded().stdout,
            "seed {seed}"
        );
    }
}

#[test]
fn a_recording_needs_none_of_the_flags_that_it_was_made_with() {
    let scratch = Scratch::new();
    for (seed, game) in (100..124).zip(STAGES.iter().cycle()) {
        let random = &mut Random::seed_from_u64(seed);
        scratch.write("in", random_replay(random, game));
        let own = if *game == "smiley_pop" {
            "--sprites 40"
        } else {
            ""
        };
        let flags = format!(
            "--seed {seed} --frames {} {own}",
            random.random_range(0..600)
        );
        let first = run(
            &scratch,
            &format!("{game} --headless --replay in --record out --trace - {flags}"),
        );
        assert!(
            first.succeeded().stdout == play(game, scratch.read("out")).succeeded().stdout,
            "seed {seed}"
        );
    }
}

#[test]
fn damaged_or_random_bytes_are_played_or_refused_by_line() {
    let scraps = [
        "\"",
        "#",
        "\0",
        "\n",
        " ",
        "-",
        "é",
        "\u{feff}",
        "99999999999",
        "option ",
        "fingerprint ",
        "end ",
    ];
    let scratch = Scratch::new();
    let mut refused = 0;
    for seed in 0..150 {
        let random = &mut Random::seed_from_u64(seed);
        let replay = random_replay(random, "smiley_pop");
        let mut bytes = if seed % 3 == 0 {
            retyped(random, &replay, seed / 3)
        } else {
            replay.into_bytes()
        };
        let at = random.random_range(0..bytes.len() / [1, 10][seed as usize % 2]);
        match seed % 5 {
            0 => bytes.truncate(at),
            1 => bytes[at] = random.random(),
            2 => random.fill(&mut bytes[..]),
            _ => {
                bytes.splice(at..at, pick(random, &scraps).bytes());
            }
        }
        scratch.write("bad", bytes);
        let ran = run(&scratch, "smiley_pop --headless --replay bad --frames 100");
        if ran.status != Some(0) {
            assert!(
                ran.status == Some(1) && ran.stderr.contains("error: bad:"),
                "seed {seed}: {ran:?}"
            );
            refused += 1;
        }
    }
    assert!((50..140).contains(&refused), "{refused} were refused");
}
