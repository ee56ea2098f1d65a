//! The second release, commit ad3c3f9. Its own programs wrote the replays, traces, saves, hand-in
//! and class. Of a long trace, every 60th row and the last are kept.
//!
//! `tests/browser/release.js` opens `class` and `local-storage.json`. The pupils' folders lack the
//! generated Cargo files, which name the machine that made them.

use crate::desk::{
    CHECKOUT, Desk, assert_has_lines, assert_same_answers, assert_same_recording, assert_same_rows,
    assert_same_trace, cell, copy, printed,
};
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

const RELEASE: &str = "ad3c3f9";

/// Cargo would build the library again for a crate of one's own. A work folder does not.
fn desk_with_game(test: &str) -> Desk {
    let desk = Desk::new(RELEASE, test);
    copy(&desk.path("own-crate/assets"), &desk.path("work/assets"));
    fs::create_dir_all(desk.path("work/src/bin")).unwrap();
    let source = desk.frozen("own-crate/src/main.rs");
    fs::write(desk.path("work/src/bin/new_items.rs"), source).unwrap();
    desk
}

/// Only a live game reads its save, and its recording then lists every value that it began with.
#[track_caller]
fn assert_reads_its_save(desk: &Desk, game: &str, mut command: Command) {
    command.args(["--frames", "1", "--record", "live.replay"]);
    command.env("ARCADE_DATA", desk.path("data"));
    command.env("SDL_VIDEODRIVER", "dummy");
    command.env("SDL_AUDIODRIVER", "dummy");
    printed(&mut command, 0);

    let file = format!("data/saves/{game}.txt");
    let save = desk.frozen(&file);
    let values = save.strip_prefix("smiley-arcade save 1\n").unwrap();
    let values = values.strip_suffix("end\n").unwrap();
    assert_has_lines(&desk.read("live.replay"), values);
    assert_eq!(desk.read(&file), save);
}

#[test]
fn the_new_stages_play_their_replays_as_they_did() {
    let desk = Desk::new(RELEASE, "stages");
    for stage in ["comets", "cave_hop"] {
        let trace = desk.trace(stage, &format!("replays/{stage}.replay"));
        assert_same_rows(&trace, &desk.frozen(&format!("replays/{stage}.csv")));
    }
}

#[test]
fn comets_knows_its_best_score_and_who_made_it() {
    let desk = Desk::new(RELEASE, "comets");
    let game = desk.command("comets", "--trace live.csv");
    assert_reads_its_save(&desk, "comets", game);
    let trace = desk.read("live.csv");
    assert_eq!(cell(&trace, 1, "best_score"), "4770");
    assert_eq!(cell(&trace, 1, "best_name"), "Test Pilot");
}

#[test]
#[ignore = "runs the compiler"]
fn a_game_that_uses_every_new_item_plays_records_draws_and_reads_its_save() {
    let desk = desk_with_game("items");
    let trace = desk.course(
        "--work work play new_items --headless --replay work/assets/new_items.replay \
         --record again.replay --trace -",
    );
    assert_same_trace(&trace, &desk.frozen("new_items.csv"));
    let old_recording = desk.frozen("own-crate/assets/new_items.replay");
    assert_same_recording(&desk.read("again.replay"), &old_recording);

    let mut game = desk.command("course", "--work work play new_items --lockstep --seed 1");
    game.env("ARCADE_DATA", desk.path("data"));
    game.stdin(File::open(desk.path("lockstep.in")).unwrap());
    assert_same_answers(&printed(&mut game, 0), &desk.frozen("lockstep.out"));

    let game = desk.command("course", "--work work play new_items");
    assert_reads_its_save(&desk, "new_items", game);
}

#[test]
#[ignore = "runs the compiler"]
fn a_games_own_tests_pass() {
    let desk = desk_with_game("tests");
    let report = desk.course("--work work test new_items");
    // These are the words of Rust's test runner.
    assert!(report.contains("2 passed; 0 failed"), "{report}");
}

#[test]
#[ignore = "runs the compiler"]
fn the_manifest_of_a_crate_of_ones_own_finds_the_library() {
    let desk = Desk::new(RELEASE, "manifest");
    let manifest = desk.read("own-crate/Cargo.toml");
    let manifest = manifest.replace("\"../smiley-arcade\"", &format!("{CHECKOUT:?}"));
    fs::write(desk.path("own-crate/Cargo.toml"), manifest).unwrap();
    let lock = Path::new(CHECKOUT).join("Cargo.lock");
    fs::copy(lock, desk.path("own-crate/Cargo.lock")).unwrap();

    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["tree", "--offline", "--depth", "1", "--format", "{lib}"]);
    cargo.args(["--prefix", "none"]);
    cargo.current_dir(desk.path("own-crate"));
    assert_has_lines(&printed(&mut cargo, 0), "arcade");
}

#[test]
fn the_exercise_ids_are_still_known() {
    let desk = Desk::new(RELEASE, "ids");
    let ids = desk.course("--work work list --ids");
    assert_has_lines(&ids, &desk.frozen("exercise-ids.txt"));
}

#[test]
#[ignore = "runs the compiler"]
fn a_hand_in_keeps_the_version_that_passed_and_is_marked_by_it() {
    let desk = Desk::new(RELEASE, "hand-in");
    desk.course("--work new import hand-in.zip");
    let changed = desk.read("new/src/bin/start_speed.rs");
    assert!(changed.contains("speed_x: 25.0"));
    let passed = desk.read("new/passed/start_speed/start_speed.rs");
    assert_eq!(passed, changed.replace("speed_x: 25.0", "speed_x: 10.0"));
    assert!(desk.read("new/src/bin/bounce_move.rs").contains("// TODO"));
    let own_answer = desk.read("new/src/bin/test_gravity.rs");
    assert!(own_answer.contains("self.speed_y += GRAVITY;"));
    let tiles = desk.frozen("own-crate/assets/tiles.csv");
    assert_eq!(desk.read("new/assets/tiles.csv"), tiles);
    assert_has_lines(
        &desk.read("new/progress.txt"),
        "tries start_speed 1\nhints start_speed 1\npassed start_speed\npassed test_gravity",
    );

    let marks = desk.course(
        "grade hand-in.zip --only start_speed,bounce_move --with handed-out/test_gravity.txt \
         --no-games",
    );
    assert_eq!(cell(&marks, 1, "name"), "Test Pupil Zoë");
    assert_eq!(cell(&marks, 1, "passed"), "2");
    assert_eq!(cell(&marks, 1, "total"), "3");
    assert!(cell(&marks, 1, "start_speed").starts_with("passed"));
    assert!(cell(&marks, 1, "test_gravity").starts_with("passed"));
    // It is the starter, and was never checked.
    assert_eq!(cell(&marks, 1, "bounce_move"), "not started");
    assert_eq!(cell(&marks, 1, "problem"), "");
}

#[test]
#[ignore = "runs the compiler"]
fn a_teachers_exercise_still_tells_right_from_wrong() {
    let desk = Desk::new(RELEASE, "prove");
    // Its wrong answer fails only in the `change` round.
    desk.course("prove written/test_gravity.txt");
}

#[test]
#[ignore = "runs the compiler"]
fn a_pupil_adds_starts_and_passes_an_exercise_that_was_handed_out() {
    let desk = Desk::new(RELEASE, "exercise");
    desk.course("--work work add handed-out/test_gravity.txt");
    desk.course("--work work start test_gravity");
    let file = "work/src/bin/test_gravity.rs";
    let starter = desk.read(file);
    assert!(starter.contains("// TODO: let gravity pull"));
    assert!(!starter.contains("frame.play("));
    let mut unsolved = desk.command("course", "--work work check test_gravity");
    assert!(printed(&mut unsolved, 1).contains("gravity pulls"));

    let hint = desk.course("--work work hint test_gravity");
    assert!(hint.contains("Gravity changes the speed"), "{hint}");
    let solution = desk.course("--work work solution test_gravity");
    fs::write(desk.path(file), solution).unwrap();
    let verdict = desk.course("--work work check test_gravity");
    assert!(verdict.contains("A fall is a speed"), "{verdict}");
}
