//! Switches and levels in replays.

use super::{play, run};
use crate::common::{Scratch, Trace};

const LEVEL: &str = "\
##############
#P..K........D
#............#
#............#
#............#
#............#
#............#
#............#
#............#
##############
";

/// Records the level under this name into `game.replay`, and gives the trace.
fn record(scratch: &Scratch, name: &str) -> String {
    scratch.write(name, LEVEL);
    let flags = [
        "--headless",
        "--frames",
        "3",
        "--record",
        "game.replay",
        "--trace",
        "-",
        "--level",
        name,
    ];
    scratch.run("keep_plus", &flags).succeeded().stdout
}

const REPLAY: &str = "keep_plus --headless --trace - --replay";

#[test]
fn a_switch_is_recorded_and_its_flag_can_turn_it_off() {
    let scratch = Scratch::new();
    run(
        &scratch,
        "snake_plus --headless --frames 1 --wrap --record r",
    )
    .succeeded();
    let recording = scratch.read("r");
    assert!(recording.contains("\noption wrap true\n"), "{recording}");
    let wrap = |replay: &str, flags| {
        Trace::of("snake_plus", replay, flags)
            .cell(1, "wrap")
            .to_owned()
    };
    assert_eq!(wrap(&recording.to_uppercase(), &[]), "true");
    assert_eq!(wrap(&recording, &["--wrap=false"]), "false");
    play("snake_plus", "option wrap flase").failed(1, &["my.replay:1", "Did you mean \"false\"?"]);
}

#[test]
fn a_level_is_found_again_whatever_it_is_called() {
    for name in ["room.txt", "my rooms/Phòng #2.txt", "room"] {
        let scratch = Scratch::new();
        let trace = record(&scratch, name);
        assert_eq!(Trace::parse(&trace).cell(1, "knight_x"), "56");
        assert_eq!(
            run(&scratch, &format!("{REPLAY} game.replay"))
                .succeeded()
                .stdout,
            trace,
            "{name}"
        );
    }
}

#[test]
fn a_level_is_found_beside_a_replay_from_another_system() {
    let home = Scratch::new();
    let school = Scratch::new();
    let trace = record(&home, "room.txt");
    school.write(
        "sent/game.replay",
        home.read("game.replay")
            .replace("room.txt", r"C:\Games\ROOM.TXT"),
    );
    run(&school, &format!("{REPLAY} sent/game.replay")).failed(1, &["game.replay:3", "ROOM.TXT"]);
    school.write(
        "sent/room.txt",
        format!(
            "\u{feff}{}\r\n",
            LEVEL.to_lowercase().replace('\n', " \r\n")
        ),
    );
    assert_eq!(
        run(&school, &format!("{REPLAY} sent/game.replay"))
            .succeeded()
            .stdout,
        trace
    );
}

#[test]
fn a_changed_level_is_noticed_and_its_flag_plays_it_anyway() {
    let scratch = Scratch::new();
    record(&scratch, "room.txt");
    // Saved replays hold this code, so it must never change.
    assert!(
        scratch
            .read("game.replay")
            .contains("\nfingerprint level c07b565b\n")
    );
    scratch.write("room.txt", LEVEL.replace("P.", ".P"));
    run(&scratch, &format!("{REPLAY} game.replay"))
        .failed(1, &["game.replay:4", "room.txt has changed", "--level"]);
    let ran = run(&scratch, &format!("{REPLAY} game.replay --level room.txt")).succeeded();
    assert!(ran.stderr.contains("has changed"), "{ran:?}");
    assert_eq!(Trace::parse(&ran.stdout).cell(1, "knight_x"), "104");
}

#[test]
fn an_output_never_replaces_the_level() {
    let scratch = Scratch::new();
    record(&scratch, "room.txt");
    run(
        &scratch,
        "keep_plus --headless --frames 1 --level room.txt --record room.txt",
    )
    .failed(2, &["--level"]);
    assert_eq!(scratch.read("room.txt"), LEVEL);
}
