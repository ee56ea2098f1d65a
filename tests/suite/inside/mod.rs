//! `course why`, on a stage and on a game with many kinds of Rust in it.

use crate::common::{Ran, Scratch, course};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

const SUBJECT: &str = include_str!("subject.rs.txt");

fn learner() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("work/src/bin/subject.rs", SUBJECT);
    scratch
}

fn why(scratch: &Scratch, flags: &str) -> Ran {
    course(scratch, &format!("why subject {flags}"))
}

/// The number of the subject's line that ends in this comment.
fn line_of(comment: &str) -> usize {
    let ending = format!("// {comment}");
    let mut lines = SUBJECT.lines();
    lines.position(|line| line.ends_with(&ending)).unwrap() + 1
}

/// What is printed beside each run of the line that ends in this comment.
fn notes_of<'a>(printed: &'a str, comment: &str) -> Vec<&'a str> {
    let number = format!("{}  ", line_of(comment));
    let mut notes = Vec::new();
    for row in printed.lines() {
        if row.trim_start().starts_with(&number) {
            let (_, rest) = row.split_once(&format!("// {comment}")).expect(row);
            notes.push(rest.trim());
        }
    }
    notes
}

/// What follows these words.
#[track_caller]
fn after<'a>(printed: &'a str, words: &str) -> &'a str {
    let Some((_, rest)) = printed.split_once(words) else {
        panic!("no {words:?} in {printed}");
    };
    rest
}

fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_in(&path));
        } else {
            files.insert(path.clone(), fs::read(path).unwrap());
        }
    }
    files
}

#[test]
#[ignore = "runs the compiler"]
fn a_stage_shows_the_lines_that_ran_with_their_values() {
    let ran = course(&Scratch::new(), "why smiley_bounce --frame 100").succeeded();
    let words: Vec<&str> = ran.stdout.split_whitespace().collect();
    let wanted = "Frame 100, update in smiley_bounce.rs \
        29 fn update(&mut self, _frame: &mut Frame) { \
        30 self.ball_x += self.speed_x; 495 -> 500 \
        31 self.ball_y += self.speed_y; 495 -> 500 \
        34 if self.ball_x <= 0.0 || self.ball_x >= WIDTH - BALL_SIZE { false \
        37 if self.ball_y <= 0.0 || self.ball_y >= HEIGHT - BALL_SIZE { true \
        38 self.speed_y = -self.speed_y; 5 -> -5 \
        All values after frame 100: ball_x: 495 -> 500 ball_y: 495 -> 500 speed_x: 5 speed_y: 5 -> -5";
    assert!(words.join(" ").starts_with(wanted), "{}", ran.stdout);
}

#[test]
#[ignore = "runs the compiler"]
fn every_kind_of_change_is_shown_and_no_file_changes() {
    let scratch = learner();
    let before = files_in(&scratch.path(""));
    let flags = "--frame=7 --record work/new.replay --trace work/new.csv";
    let printed = why(&scratch, flags).succeeded().stdout;
    assert_eq!(files_in(&scratch.path("")), before);

    assert_eq!(
        notes_of(&printed, "removes"),
        ["list of 300 -> list of 299"]
    );
    assert!(notes_of(&printed, "moves")[0].ends_with("y: 2 }"));
    let swapped = "self.left: 1 -> 2, self.right: 2 -> 1";
    assert_eq!(notes_of(&printed, "swaps"), [swapped]);
    assert!(notes_of(&printed, "sums").is_empty());
    assert!(printed.contains("late = 4"));
    assert!(after(&printed, "cannot look inside").contains("const fn twice"));
    let values = after(&printed, "All values after frame 7:");
    for wanted in [
        "health: 10 -> 11",
        "mood: Calm",
        "… and 289 more",
        "[\"é\\tx\"]: 1",
        "pair: Pair([1, 2])",
    ] {
        assert!(values.contains(wanted), "no {wanted:?} in {values}");
    }
}

#[test]
#[ignore = "runs the compiler"]
fn a_value_that_is_set_and_reset_in_each_frame_shows_both_lines() {
    let flags = format!(
        "--frame 8 --value has_shield --line {}",
        line_of("restarts")
    );
    let printed = why(&learner(), &flags).succeeded().stdout;
    let changes = after(&printed, "has_shield last changed in frame 8:");
    assert_eq!(notes_of(changes, "sets"), ["false -> true"]);
    assert_eq!(notes_of(changes, "resets"), ["true -> false"]);
    assert!(changes.contains("this line has never run"));
    // The line before it cannot be probed, and takes no other with it.
    assert!(notes_of(&printed, "inserts")[0].contains("\"two\": 2"));
}

#[test]
#[ignore = "runs the compiler"]
fn a_million_turns_are_summed_up_and_an_enemy_in_a_list_is_followed() {
    let printed = why(&learner(), "--frame 6 --value self.enemies[250].health");
    let printed = printed.succeeded().stdout;
    assert!(printed.lines().count() < 80, "{printed}");
    let sums = notes_of(&printed, "sums");
    assert_eq!(sums[1], "0 -> 1");
    assert!(sums.ends_with(&["499998500001 -> 499999500000", "runs: 1000000"]));
    let changes = after(&printed, "last changed in frame 5:");
    assert_eq!(notes_of(changes, "hurts"), ["260 -> 253"]);
}

#[test]
#[ignore = "runs the compiler"]
fn a_loop_shows_the_turn_that_differs_and_a_list_names_the_item_that_changed() {
    let printed = why(&learner(), "--frame 5 --value enemies")
        .succeeded()
        .stdout;
    let (steps, changes) = printed.split_once("After frame 5").unwrap();
    assert!(steps.lines().count() < 60, "{steps}");
    assert!(
        after(steps, "health: 260")
            .lines()
            .nth(1)
            .unwrap()
            .ends_with("true")
    );
    assert_eq!(notes_of(steps, "hurts"), ["260 -> 253"]);
    assert_eq!(notes_of(changes, "hurts"), ["[250].health: 260 -> 253"]);
}

#[test]
#[ignore = "runs the compiler"]
fn no_value_passes_for_one_that_it_is_not() {
    let flags = format!("--frame 9 --value lives --line {}", line_of("otherwise"));
    let printed = why(&learner(), &flags).succeeded().stdout;
    assert_eq!(notes_of(&printed, "nearly"), ["sum = ≈0.3"]);
    let changes = after(&printed, "lives last changed in frame 9:");
    assert_eq!(notes_of(changes, "gives a bonus"), ["3 -> 100"]);
    assert_eq!(notes_of(changes, "adds"), ["100 -> 105"]);
    assert!(changes.contains("This line last ran in frame 8:"));
}

#[test]
#[ignore = "runs the compiler"]
fn a_change_is_found_under_any_name_and_long_ago() {
    let scratch = learner();
    scratch.write("again.replay", "70 press r\n");
    for (flags, frame, line, notes) in [
        ("--value target.health", 8, "heals", "11 -> 12"),
        ("--value count", 8, "keeps", "299 -> 298"),
        (
            "--value total --replay again.replay",
            70,
            "restarts",
            "499999500000 -> 0",
        ),
    ] {
        let ran = why(&scratch, &format!("--frame 8000 {flags}")).succeeded();
        let changes = after(&ran.stdout, &format!("last changed in frame {frame}:"));
        assert_eq!(notes_of(changes, line), [notes]);
    }
}

#[test]
#[ignore = "runs the compiler"]
fn a_frame_that_fails_is_shown_up_to_its_fault() {
    let scratch = learner();
    scratch.write("panic.replay", "2 press x\n");
    let printed = why(&scratch, "--replay panic.replay --frame 2 --value count")
        .failed(1, &[])
        .stdout;
    assert!(after(&printed, "index = 300\n").contains("// panics"));
    let report = after(&printed, "The game panicked at frame 2.");
    assert!(report.contains("the len is 300 but the index is 300"));
    assert!(report.contains(&format!("subject.rs:{}\n", line_of("panics"))));

    assert!(report.contains("After frame 1, count: 300"));

    scratch.write("endless.replay", "2 press l\n");
    let printed = why(&scratch, "--replay endless.replay --frame 2")
        .failed(1, &[])
        .stdout;
    assert!(notes_of(&printed, "never ends")[0].starts_with("turns: "));
    assert!(printed.contains("Look for a loop that never ends."));
}

#[test]
#[ignore = "runs the compiler"]
fn slips_get_errors_that_say_what_to_do() {
    let scratch = learner();
    why(&scratch, "").failed(2, &["why subject --frame 100"]);
    why(&scratch, "--frame").failed(2, &["--frame needs a value"]);
    why(&scratch, "--frame 1 --value a --value b").failed(2, &["--value is given twice"]);
    why(&scratch, "--frame -1").failed(2, &["whole number", "\"-1\""]);
    why(&scratch, "--frame 1 --value enemies[2].helth").failed(2, &["Did you mean \"health\"?"]);
    course(&scratch, "why bounce_move --frame 1").failed(2, &["start bounce_move"]);
    assert!(!scratch.path("work/src/bin/bounce_move.rs").exists());
    course(&scratch, "why smiley_bounce --frame 1 --replay none").failed(1, &["no file none"]);
    course(&scratch, "why bare_sdl --frame 1").failed(1, &["cannot look inside bare_sdl"]);

    let wrong = SUBJECT.replace("self.total += turn;", "self.totl += turn;");
    scratch.write("work/src/bin/subject.rs", wrong);
    let place = format!("subject.rs:{}:22", line_of("sums"));
    why(&scratch, "--frame 1").failed(1, &["no field `totl`", &place]);
}
