//! Programs and data of release 0.1.0 (commit 10b1e6f), which every later release must accept.
//! If a test here fails, fix the product. Never edit this folder: a later release gets its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const COURSE: &str = env!("CARGO_BIN_EXE_course");

fn data(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/release/data");
    folder.join(name)
}

fn read(path: PathBuf) -> String {
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"))
}

/// Cargo's own files are stored as `NAME.frozen`, so that `cargo install --git` does not see them.
fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        let to = to.join(name.trim_end_matches(".frozen"));
        if entry.path().is_dir() {
            copy(&entry.path(), &to);
        } else {
            fs::copy(entry.path(), to).unwrap();
        }
    }
}

/// A new folder that holds a copy of the released data.
struct Desk(PathBuf);

impl Desk {
    fn new(name: &str) -> Desk {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("release-{name}"));
        let _ = fs::remove_dir_all(&folder);
        copy(&data(""), &folder);
        Desk(folder)
    }

    fn command(&self, program: impl AsRef<Path>, words: &str) -> Command {
        let mut command = Command::new(program.as_ref());
        command.args(words.split(' ')).current_dir(&self.0);
        command.env("ARCADE_DATA", &self.0).stdin(Stdio::null());
        command
    }

    #[track_caller]
    fn course(&self, words: &str) -> String {
        printed(&mut self.command(COURSE, words), 0)
    }
}

#[track_caller]
fn printed(command: &mut Command, status: i32) -> String {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    let (stdout, stderr) = (text(&output.stdout), text(&output.stderr));
    assert_eq!(output.status.code(), Some(status), "{stdout}{stderr}");
    stdout
}

/// A later release may add fields at the end of a line.
fn extends(new: &str, old: &str, separator: char) -> bool {
    let rest = new.strip_prefix(old);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(separator))
}

#[track_caller]
fn assert_same_trace(new: &str, old: &str) {
    assert_eq!(new.lines().count(), old.lines().count());
    for (new, old) in new.lines().zip(old.lines()) {
        assert!(extends(new, old, ','), "{old}\nis now\n{new}");
    }
}

#[test]
fn every_stage_plays_its_replay_and_its_level_as_it_did() {
    let desk = Desk::new("stages");
    let stages = "smiley_bounce smiley_pong1 smiley_pong2 smiley_pop keep snake_basic snake runner \
        snake_plus keep_plus runner_plus";
    for stage in stages.split(' ') {
        let words = format!("--headless --replay replays/{stage}.replay --trace -");
        let mut game = desk.command(Path::new(COURSE).with_file_name(stage), &words);
        let old = read(data(&format!("replays/{stage}.csv")));
        assert_same_trace(&printed(&mut game, 0), &old);
    }
}

#[test]
#[ignore = "runs the compiler"]
fn a_game_that_uses_every_public_item_plays_records_and_reads_its_high_score() {
    let desk = Desk::new("items");
    let trace = desk.course(
        "--work work play every_item --headless --replay every_item.replay --record again.replay \
         --trace -",
    );
    assert_same_trace(&trace, &read(data("every_item.csv")));
    let recording = read(desk.0.join("again.replay"));
    assert!(recording.starts_with("replay 1 every_item\n"));
    let mut lines = recording.lines();
    for old in read(data("every_item.replay")).lines() {
        assert!(lines.any(|new| new == old), "no {old:?} in\n{recording}");
    }

    let mut game = desk.command(COURSE, "--work work play every_item --lockstep --seed 1");
    let answers = printed(game.stdin(fs::File::open(data("lockstep.in")).unwrap()), 0);
    // The box around a text depends on the machine's FreeType.
    let without_box = |line: &str| match line.strip_prefix("@@text\t") {
        Some(fields) => fields.splitn(5, '\t').last().unwrap().to_owned(),
        None => line.to_owned(),
    };
    let mut lines = answers.lines().map(without_box);
    for old in read(data("lockstep.out")).lines().map(without_box) {
        let is_there = lines.any(|new| extends(&new, &old, '\t'));
        assert!(is_there, "no {old:?} in\n{answers}");
    }
}

#[test]
fn the_exercise_ids_and_a_progress_file_are_still_known() {
    let desk = Desk::new("progress");
    let ids = desk.course("--work work list --ids");
    for old in read(data("exercise-ids.txt")).lines() {
        assert!(ids.lines().any(|id| id == old), "{old} has gone");
    }
    desk.course("--work work hint bounce_sound");
    let progress = read(desk.0.join("work/progress.txt"));
    for old in read(data("work/progress.txt")).lines().skip(1) {
        assert!(progress.lines().any(|line| line == old), "{old} has gone");
    }
}

#[test]
#[ignore = "runs the compiler"]
fn a_work_folder_is_checked_and_played_and_left_as_it_was() {
    let desk = Desk::new("work");
    desk.course("--work work check bounce_move");
    printed(
        &mut desk.command(COURSE, "--work work check bounce_walls"),
        1,
    );
    let trace = desk.course("--work work play my_snake --headless --frames 9 --trace -");
    assert_eq!(trace.lines().count(), 10);
    for name in ["bounce_move", "bounce_walls", "my_snake", "every_item"] {
        let file = format!("work/src/bin/{name}.rs");
        assert_eq!(read(desk.0.join(&file)), read(data(&file)));
    }
}

#[test]
#[ignore = "runs the compiler"]
fn a_hand_in_is_imported_whole_and_marked_in_the_same_columns() {
    let desk = Desk::new("hand-in");
    desk.course("--work new import hand-in.zip");
    for name in [
        "src/bin/bounce_move.rs",
        "src/bin/my_snake.rs",
        "assets/cave.txt",
    ] {
        assert_eq!(
            read(desk.0.join("new").join(name)),
            read(data("work").join(name))
        );
    }
    assert!(read(desk.0.join("new/progress.txt")).contains("\npassed bounce_move\n"));

    let table = desk.course("grade hand-in.zip --lesson 1");
    let rows: Vec<Vec<&str>> = table.lines().map(|row| row.split(',').collect()).collect();
    let cell = |column: &str| {
        let mut names = rows[0]
            .iter()
            .map(|name| name.trim_start_matches('\u{feff}'));
        rows[1][names.position(|name| name == column).expect(column)]
    };
    assert_eq!(
        ["name", "passed", "total"].map(cell),
        ["Zoë Released", "1", "4"]
    );
    assert_eq!(
        ["bounce_draw", "bounce_walls"].map(cell),
        ["not started", "not yet"]
    );
    assert!(cell("bounce_move").starts_with("passed"));
    assert_eq!(["source", "problem"].map(cell), ["hand-in.zip", ""]);
    assert!(cell("made").starts_with("20") && cell("identical").parse::<u32>().is_ok());
}

#[test]
fn an_exercise_file_gives_its_starter_its_hints_and_its_solution() {
    let desk = Desk::new("exercise");
    desk.course("init copy");
    let root = desk.0.join("copy");
    fs::copy(data("stage.rs"), root.join("src/bin/old_bounce.rs")).unwrap();
    let file = root.join("lessons/exercises/01-smiley-bounce/99-old_sound.txt");
    fs::copy(data("exercise.txt"), file).unwrap();
    let course = |words| {
        printed(
            desk.command(COURSE, words).env("SMILEY_COURSE_ROOT", &root),
            0,
        )
    };
    course("start old_sound");
    let starter = read(root.join("work/src/bin/old_sound.rs"));
    assert!(starter.contains("// TODO") && !starter.contains("    frame.play("));
    assert!(course("hint old_sound").contains("Hint 1"));
    assert!(course("solution old_sound").contains("    frame.play(\"bounce\")"));
}
