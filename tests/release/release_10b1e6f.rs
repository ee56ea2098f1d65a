//! The first release, commit 10b1e6f.

use crate::desk::{
    Desk, assert_has_lines, assert_same_answers, assert_same_recording, assert_same_rows,
    assert_same_trace, cell, printed,
};
use std::fs::{self, File};

const RELEASE: &str = "10b1e6f";

#[test]
fn every_stage_plays_its_replay_and_its_level_as_it_did() {
    let desk = Desk::new(RELEASE, "stages");
    let stages = "smiley_bounce smiley_pong1 smiley_pong2 smiley_pop keep snake_basic snake runner \
        snake_plus keep_plus runner_plus";
    for stage in stages.split(' ') {
        let trace = desk.trace(stage, &format!("replays/{stage}.replay"));
        assert_same_trace(&trace, &desk.frozen(&format!("replays/{stage}.csv")));
    }
}

#[test]
fn long_recordings_of_the_random_stages_play_as_they_did() {
    let desk = Desk::new(RELEASE, "recordings");
    for stage in ["smiley_pop", "snake_basic", "snake", "runner"] {
        let trace = desk.trace(stage, &format!("recordings/{stage}.replay"));
        assert_same_rows(&trace, &desk.frozen(&format!("recordings/{stage}.csv")));
    }
}

#[test]
fn a_seed_gives_the_numbers_of_xoshiro256_plus_plus() {
    let desk = Desk::new(RELEASE, "seeds");
    // Three smileys' sizes and speeds, worked out from the generator's definition.
    let pinned = [
        (0, [[39, -1, -2], [11, 0, -5], [87, 4, -2]]),
        (1, [[83, 3, -4], [77, -3, 1], [98, 0, -4]]),
        (7, [[14, -4, 2], [48, 5, 0], [75, -2, 5]]),
        (u64::MAX, [[40, 4, 4], [34, 2, -1], [89, 0, 1]]),
    ];
    let columns = ["newest_size", "newest_speed_x", "newest_speed_y"];
    for (seed, smileys) in pinned {
        let replay = format!("seed {seed}\n1 press mouse-left\nend 3");
        fs::write(desk.path("seed.replay"), replay).unwrap();
        let trace = desk.trace("smiley_pop", "seed.replay");
        for frame in 1..=3 {
            for (column, number) in columns.into_iter().zip(smileys[frame - 1]) {
                let found = cell(&trace, frame, column);
                assert_eq!(found, number.to_string(), "seed {seed}, {column}");
            }
        }
    }
}

#[test]
#[ignore = "runs the compiler"]
fn a_game_that_uses_every_public_item_plays_records_and_reads_its_high_score() {
    let desk = Desk::new(RELEASE, "items");
    let trace = desk.course(
        "--work work play every_item --headless --replay every_item.replay --record again.replay \
         --trace -",
    );
    assert_same_trace(&trace, &desk.frozen("every_item.csv"));
    let recording = desk.read("again.replay");
    assert!(recording.starts_with("replay 1 every_item\n"));
    assert_same_recording(&recording, &desk.frozen("every_item.replay"));

    let mut game = desk.command("course", "--work work play every_item --lockstep --seed 1");
    game.stdin(File::open(desk.path("lockstep.in")).unwrap());
    assert_same_answers(&printed(&mut game, 0), &desk.frozen("lockstep.out"));
}

#[test]
fn the_exercise_ids_and_a_progress_file_are_still_known() {
    let desk = Desk::new(RELEASE, "progress");
    let ids = desk.course("--work work list --ids");
    assert_has_lines(&ids, &desk.frozen("exercise-ids.txt"));
    desk.course("--work work hint bounce_sound");
    let old = desk.frozen("work/progress.txt");
    let (_version, records) = old.split_once('\n').unwrap();
    assert_has_lines(&desk.read("work/progress.txt"), records);
}

#[test]
#[ignore = "runs the compiler"]
fn a_work_folder_is_checked_and_played_and_left_as_it_was() {
    let desk = Desk::new(RELEASE, "work");
    desk.course("--work work check bounce_move");
    let mut unsolved = desk.command("course", "--work work check bounce_walls");
    printed(&mut unsolved, 1);
    let trace = desk.course("--work work play my_snake --headless --frames 9 --trace -");
    assert_eq!(trace.lines().count(), 10);
    for name in ["bounce_move", "bounce_walls", "my_snake", "every_item"] {
        let file = format!("work/src/bin/{name}.rs");
        assert_eq!(desk.read(&file), desk.frozen(&file));
    }
}

#[test]
#[ignore = "runs the compiler"]
fn a_hand_in_is_imported_whole_and_marked_in_the_same_columns() {
    let desk = Desk::new(RELEASE, "hand-in");
    desk.course("--work new import hand-in.zip");
    for name in [
        "src/bin/bounce_move.rs",
        "src/bin/my_snake.rs",
        "assets/cave.txt",
    ] {
        let imported = desk.read(&format!("new/{name}"));
        assert_eq!(imported, desk.frozen(&format!("work/{name}")));
    }
    assert_has_lines(&desk.read("new/progress.txt"), "passed bounce_move");

    let marks = desk.course("grade hand-in.zip --lesson 1");
    assert_eq!(cell(&marks, 1, "name"), "Zoë Released");
    assert_eq!(cell(&marks, 1, "passed"), "1");
    assert_eq!(cell(&marks, 1, "total"), "4");
    assert_eq!(cell(&marks, 1, "bounce_draw"), "not started");
    assert_eq!(cell(&marks, 1, "bounce_walls"), "not yet");
    assert!(cell(&marks, 1, "bounce_move").starts_with("passed"));
    assert_eq!(cell(&marks, 1, "source"), "hand-in.zip");
    assert_eq!(cell(&marks, 1, "problem"), "");
    assert!(cell(&marks, 1, "made").starts_with("20"));
    assert!(cell(&marks, 1, "identical").parse::<u32>().is_ok());
}

#[test]
fn an_exercise_file_gives_its_starter_its_hints_and_its_solution() {
    let desk = Desk::new(RELEASE, "exercise");
    desk.course("init copy");
    let root = desk.path("copy");
    fs::copy(desk.path("stage.rs"), root.join("src/bin/old_bounce.rs")).unwrap();
    let file = root.join("lessons/exercises/01-smiley-bounce/99-old_sound.txt");
    fs::copy(desk.path("exercise.txt"), file).unwrap();
    let course = |words| {
        let mut command = desk.command("course", words);
        printed(command.env("SMILEY_COURSE_ROOT", &root), 0)
    };
    course("start old_sound");
    let starter = desk.read("copy/work/src/bin/old_sound.rs");
    assert!(starter.contains("// TODO") && !starter.contains("    frame.play("));
    assert!(course("hint old_sound").contains("The game already knows when the"));
    assert!(course("solution old_sound").contains("    frame.play(\"bounce\")"));
}
