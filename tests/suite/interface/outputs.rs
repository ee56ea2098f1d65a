//! `--record`, `--trace` and `--screenshot` when things go wrong.

use super::run;
use crate::common::Scratch;
#[cfg(unix)]
use crate::common::Trace;
use crate::common::running::Running;
use std::io::{BufRead, BufReader};

const OUTPUTS: [&str; 3] = ["record", "trace", "screenshot"];
const ENDLESS: [&str; 7] = [
    "--headless",
    "--frames",
    "36288000",
    "--record",
    "r",
    "--trace",
    "-",
];

fn recorded_frames(scratch: &Scratch) -> usize {
    let recording = scratch.read("r");
    let (_, last_frame) = recording.trim().rsplit_once("end ").unwrap();
    last_frame.parse().unwrap()
}

#[test]
fn an_output_that_cannot_be_written_stops_the_run_before_anything_is_lost() {
    let scratch = Scratch::new();
    scratch.write("src/game.rs", "old");
    for bad in OUTPUTS {
        for (path, words) in [
            ("lost/out", "Make its folder"),
            ("src", "another name"),
            ("src/game.rs", "Rust source"),
        ] {
            let mut line = format!("snake --headless --frames 5 --{bad} {path}");
            let others = OUTPUTS.iter().filter(|flag| **flag != bad);
            for other in others.clone() {
                scratch.write(other, "old");
                line += &format!(" --{other} {other}");
            }
            run(&scratch, &line).failed(1, &[path, words]);
            assert!(
                others
                    .chain([&"src/game.rs"])
                    .all(|file| scratch.read(file) == "old")
            );
        }
    }
}

#[test]
fn a_bad_replay_leaves_old_outputs_alone_and_makes_no_new_ones() {
    let scratch = Scratch::new();
    scratch.write("bad", "oops");
    scratch.write("t", "old");
    run(
        &scratch,
        "snake --headless --replay bad --trace t --record r --screenshot s",
    )
    .failed(1, &["bad:1"]);
    assert_eq!(
        (&*scratch.read("t"), scratch.0.read_dir().unwrap().count()),
        ("old", 2)
    );
}

#[test]
fn an_output_never_replaces_the_file_of_another_flag() {
    let scratch = Scratch::new();
    scratch.write("mine", "end 5");
    let pairs = [
        ("replay", "trace"),
        ("replay", "screenshot"),
        ("record", "trace"),
        ("trace", "screenshot"),
        ("image", "screenshot"),
        ("sound", "record"),
    ];
    for (first, second) in pairs {
        let line = format!("smiley_pop --headless --frames 5 --{first} mine --{second} ./mine");
        run(&scratch, &line).failed(
            2,
            &[&format!(
                "--{second} would write over the file of --{first}"
            )],
        );
        assert_eq!(scratch.read("mine"), "end 5");
    }
}

#[test]
fn recording_over_the_replay_makes_it_longer() {
    let scratch = Scratch::new();
    scratch.write("r", "seed 3\n2 press up\nend 5");
    run(
        &scratch,
        "snake --headless --replay r --record r --frames 20",
    )
    .succeeded();
    assert_eq!(
        scratch.read("r"),
        "replay 1 snake\nseed 3\n2 press up\nend 20\n"
    );
}

#[test]
fn names_may_have_spaces_and_any_script() {
    let scratch = Scratch::new();
    let names = ["ván 1.replay", "뱀 =1.csv", "صورة 1.png"];
    let flags = [
        "--headless",
        "--frames",
        "3",
        "--record",
        names[0],
        "--trace",
        names[1],
        "--screenshot",
        names[2],
    ];
    scratch.run("snake", &flags).succeeded();
    let again = scratch.run(
        "snake",
        &["--headless", "--replay", names[0], "--trace", "-"],
    );
    assert_eq!(again.succeeded().stdout, scratch.read(names[1]));
    assert!(scratch.path(names[2]).is_file());
}

#[test]
fn a_reader_that_leaves_ends_the_run_quietly_and_the_recording_is_saved() {
    let scratch = Scratch::new();
    let mut game = Running::start(scratch.program("snake").args(ENDLESS));
    let header = BufReader::new(game.stdout())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    assert!(header.starts_with("frame,head_x"));
    assert_eq!(game.finish().succeeded().stderr, "");
    assert!((1..100_000).contains(&recorded_frames(&scratch)));
}

#[cfg(unix)]
mod unix {
    use super::*;
    use crate::common::Ran;
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::Command;

    #[test]
    fn ctrl_c_or_a_kill_saves_a_recording_that_gives_the_same_trace() {
        for (signal, mode) in [
            ("INT", "--headless"),
            ("TERM", "--headless"),
            ("INT", "--pause-at=5000"),
        ] {
            let scratch = Scratch::new();
            let mut command = scratch.program("snake");
            command
                .env("SDL_VIDEODRIVER", "dummy")
                .arg(mode)
                .args(&ENDLESS[1..5])
                .args(["--trace", "t"]);
            let mut game = Running::start(&mut command);
            // Rows come only once the game listens for signals, and in a window only after a minute.
            game.wait_until("the trace", || {
                scratch.path("t").exists()
                    && scratch
                        .path("t")
                        .metadata()
                        .is_ok_and(|file| file.len() > 0)
            });
            game.signal(signal).succeeded();
            let trace = Trace::parse(&scratch.read("t"));
            assert_eq!(trace.rows.len(), recorded_frames(&scratch));
            assert!(trace == Trace::of("snake", &scratch.read("r"), &[]));
        }
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_full_disk_is_reported_once_and_the_other_outputs_are_saved() {
        for flag in OUTPUTS {
            for frames in [5, 5000] {
                let scratch = Scratch::new();
                let line =
                    format!("snake --headless --frames {frames} --record r --{flag} /dev/full");
                let ran = run(&scratch, &line).failed(1, &["/dev/full", "The disk is full"]);
                assert!(crate::media::is_one_message(&ran.stderr), "{}", ran.stderr);
                assert!(flag == "record" || recorded_frames(&scratch) > 0);
            }
        }
    }

    #[test]
    fn a_save_that_fails_half_way_keeps_the_old_file() {
        let scratch = Scratch::new();
        let events: String = (1..500).map(|frame| format!("{frame} press a\n")).collect();
        scratch.write("in", events);
        for flag in ["--record", "--screenshot"] {
            scratch.write("out", "old");
            // The shell lets no file grow past one block.
            let mut command = Command::new("sh");
            command.args([
                "-c",
                "trap '' XFSZ; ulimit -f 1; exec \"$@\"",
                "sh",
                env!("CARGO_BIN_EXE_keep"),
            ]);
            command
                .args(["--headless", "--replay", "in", flag, "out"])
                .current_dir(&scratch.0);
            Ran::of(&mut command).failed(1, &["cannot write out"]);
            assert_eq!(
                (&*scratch.read("out"), scratch.0.read_dir().unwrap().count()),
                ("old", 2)
            );
        }
    }

    #[test]
    fn saving_keeps_a_link_and_the_files_permissions() {
        let scratch = Scratch::new();
        let real = scratch.write("real", "old");
        std::fs::set_permissions(&real, PermissionsExt::from_mode(0o600)).unwrap();
        symlink("real", scratch.path("r")).unwrap();
        run(&scratch, "snake --headless --frames 5 --record r").succeeded();
        assert!(scratch.path("r").is_symlink() && scratch.read("real").ends_with("end 5\n"));
        assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_name_that_is_not_unicode_is_used_exactly() {
        use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
        let scratch = Scratch::new();
        let name = OsStr::from_bytes(b"caf\xe9");
        let snake = |flags: &[&OsStr]| {
            Ran::of(
                scratch
                    .program("snake")
                    .args(["--headless", "--frames=1"])
                    .args(flags),
            )
        };
        snake(&["--record".as_ref(), name]).succeeded();
        assert!(scratch.0.join(name).is_file());
        snake(&[OsStr::from_bytes(b"--record=th\xe9")]).succeeded();
        assert!(scratch.0.join(OsStr::from_bytes(b"th\xe9")).is_file());
    }
}
