use super::{STAGES, run};
use crate::common::running::Running;
use crate::common::{Scratch, Trace};
use std::collections::BTreeSet;

const FLAGS: [&str; 15] = [
    "--seed",
    "--frames",
    "--replay",
    "--record",
    "--trace",
    "--screenshot",
    "--headless",
    "--uncapped",
    "--pause-at",
    "--fullscreen",
    "--scale",
    "--mute",
    "--help",
    "--version",
    "--lockstep",
];

#[test]
fn every_stage_explains_every_flag_and_gives_its_version() {
    let scratch = Scratch::new();
    let manual = include_str!("../../../docs/games.md");
    for stage in STAGES {
        let help = run(&scratch, &format!("{stage} --help")).succeeded();
        assert!(help.stderr.is_empty() && help.stdout.contains(&format!("Usage: {stage}")));
        let listed: BTreeSet<_> = help
            .stdout
            .split_whitespace()
            .filter(|word| word.starts_with("--"))
            .collect();
        assert!(listed.is_superset(&BTreeSet::from(FLAGS)), "{listed:?}");
        for flag in listed {
            assert!(
                manual.contains(&format!("`{flag}")),
                "docs/games.md lacks {flag}"
            );
        }
        let version = run(&scratch, &format!("{stage} --version"))
            .succeeded()
            .stdout;
        assert!(version.starts_with(stage) && version.trim().ends_with(env!("CARGO_PKG_VERSION")));
    }
    let page = |flags| run(&scratch, &format!("snake {flags}")).succeeded().stdout;
    assert_eq!(page("--headless -h"), page("--help"));
    assert_eq!(page("-V"), page("--version"));
}

#[test]
fn wrong_usage_exits_with_2_and_says_what_to_do() {
    let cases = [
        ("--sede 3", "Did you mean \"--seed\"?"),
        ("-seed 3", "Did you mean \"--seed\"?"),
        ("--sprite 3", "Did you mean \"--sprites\"?"),
        ("--wrap", "\"--wrap\" is not a flag of this game"),
        ("game.replay", "\"game.replay\" is not a flag"),
        ("--seed", "--seed needs a value"),
        ("--record --mute", "--record needs a value"),
        ("--record -", "--record needs the name of a file"),
        ("--replay=", "--replay needs the name of a file"),
        ("--seed -1", "from 0 to 18446744073709551615"),
        (
            "--seed 18446744073709551616",
            "from 0 to 18446744073709551615",
        ),
        ("--frames 1.5", "--frames takes a whole number"),
        ("--frames 36288001", "from 0 to 36288000"),
        ("--pause-at soon", "--pause-at takes a whole number"),
        ("--scale 0", "--scale takes a number from 0.1 to 8"),
        ("--scale NaN", "--scale takes a number from 0.1 to 8"),
        ("--sprites 200001", "from 0 to 200000"),
        ("--sprites -1", "from 0 to 200000"),
        ("--mute=ture", "Did you mean \"true\"?"),
        ("--headless", "Add --frames N or --replay FILE"),
        (
            "--headless --frames 9 --pause-at 3",
            "--pause-at needs a window",
        ),
    ];
    let scratch = Scratch::new();
    for (flags, words) in cases {
        let ran = run(&scratch, &format!("smiley_pop {flags}")).failed(2, &[words, "--help"]);
        assert_eq!(ran.stdout, "");
    }
}

#[test]
fn a_bad_file_exits_with_1_and_is_named() {
    let scratch = Scratch::new();
    for flag in ["replay", "image", "sound"] {
        run(
            &scratch,
            &format!("smiley_pop --headless --frames 1 --{flag} lost.file"),
        )
        .failed(1, &["lost.file"]);
    }
    scratch.write("games/a", "");
    run(&scratch, "snake --headless --replay games").failed(1, &["games is a folder"]);
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_a_game_points_to_headless_and_keeps_old_files() {
    let scratch = Scratch::new();
    let mut command = scratch.program("snake");
    for flag in ["record", "trace", "screenshot"] {
        command
            .arg(format!("--{flag}"))
            .arg(scratch.write(flag, "old"));
    }
    Running::start(command.env("XDG_RUNTIME_DIR", &scratch.0))
        .finish()
        .failed(1, &["--headless"]);
    assert_eq!(
        ["record", "trace", "screenshot"].map(|name| scratch.read(name)),
        ["old"; 3]
    );
}

#[test]
fn every_stage_runs_headless_in_silence_and_traces_plain_values() {
    let is_plain = |cell: &String| {
        let is_decimal =
            cell.parse::<f64>().is_ok() && !cell.contains(char::is_alphabetic) && cell != "-0";
        is_decimal || ["", "true", "false", "Right"].contains(&cell.as_str())
    };
    let scratch = Scratch::new();
    for stage in STAGES {
        let ran = run(
            &scratch,
            &format!("{stage} --headless --frames 1200 --trace t.csv"),
        )
        .succeeded();
        assert_eq!(ran.stdout + &ran.stderr, "");
        let trace = Trace::parse(&scratch.read("t.csv"));
        assert_eq!((&*trace.columns[0], trace.rows.len()), ("frame", 1200));
        for (row, frame) in trace.rows.iter().zip(1..) {
            assert_eq!(
                (row[0].parse(), row.len()),
                (Ok(frame), trace.columns.len())
            );
            assert!(row.iter().all(is_plain), "{stage}: {row:?}");
        }
    }
}

#[test]
fn frames_wins_over_a_replays_end_either_way() {
    for frames in [0, 4, 25] {
        let trace = Trace::of(
            "keep",
            "1 press right\nend 10",
            &[&format!("--frames={frames}")],
        );
        assert_eq!((trace.rows.len(), &*trace.columns[1]), (frames, "knight_x"));
    }
}

#[test]
fn the_seed_is_random_unless_given_and_the_recording_has_it() {
    let scratch = Scratch::new();
    let play = |flags: &str| {
        let line =
            format!("smiley_pop --headless --frames 2 --sprites 1 --trace - --record r {flags}");
        run(&scratch, &line).succeeded().stdout
    };
    assert_eq!(play("--seed 5"), play("-- --seed 4 --seed=5"));
    assert_ne!(play("--seed 5"), play("--seed 6"));
    assert!(BTreeSet::from([play(""), play(""), play("")]).len() > 1);
    assert_eq!(play(""), play("--replay r"));
}

#[test]
fn the_most_sprites_can_be_played() {
    assert_eq!(
        Trace::of("smiley_pop", "end 2", &["--sprites", "200000"]).cell(2, "created"),
        "200000"
    );
}

#[test]
fn the_windows_flags_change_neither_the_trace_nor_the_screenshot() {
    let scratch = Scratch::new();
    scratch.write(
        "r",
        "seed 3\n1 mouse 400 300\n2 press mouse-left\n9 press space\n12 release mouse-left",
    );
    let play = |flags: &str| {
        let mut command = scratch.program("smiley_pop");
        let line = format!("--replay r --frames 15 --trace - --screenshot s.png {flags}");
        let ran = Running::start(
            command
                .env("SDL_VIDEODRIVER", "dummy")
                .args(line.split_whitespace()),
        )
        .finish();
        (
            ran.succeeded().stdout,
            std::fs::read(scratch.path("s.png")).unwrap(),
        )
    };
    let headless = play("--headless");
    let (_trace, screenshot) = &headless;
    assert!(screenshot.starts_with(b"\x89PNG"));
    let size = imagesize::blob_size(screenshot).unwrap();
    assert_eq!((size.width, size.height), (800, 600));
    for flags in ["", "--uncapped", "--mute", "--scale 0.5", "--fullscreen"] {
        assert!(play(flags) == headless, "{flags}");
    }
}

#[test]
fn a_key_that_a_replay_leaves_down_stays_down_only_if_no_player_takes_over() {
    let scratch = Scratch::new();
    scratch.write("r", "1 press right\nend 2");
    for (flag, x) in [("--headless", "119"), ("--mute", "110")] {
        let mut command = scratch.program("keep");
        command.env("SDL_VIDEODRIVER", "dummy").args([
            "--replay=r",
            "--frames=5",
            "--trace=-",
            flag,
        ]);
        let ran = Running::start(&mut command).finish().succeeded();
        assert_eq!(Trace::parse(&ran.stdout).cell(5, "knight_x"), x);
    }
}

#[test]
fn the_screenshot_shows_the_last_frame() {
    let scratch = Scratch::new();
    let shot = |frames| {
        run(
            &scratch,
            &format!("smiley_bounce --headless --frames {frames} --screenshot s.png"),
        )
        .succeeded();
        std::fs::read(scratch.path("s.png")).unwrap()
    };
    // The smiley's path repeats every 1400 frames, and turns back on itself at the start.
    assert!(shot(1) == shot(1399) && shot(1) != shot(2));
}
