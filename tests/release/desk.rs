//! Runs today's programs on a copy of a release's folder, and compares what they give.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub const CHECKOUT: &str = env!("CARGO_MANIFEST_DIR");

/// A new folder that holds a copy of one release's data.
pub struct Desk {
    original: PathBuf,
    folder: PathBuf,
}

impl Desk {
    pub fn new(release: &str, test: &str) -> Desk {
        let original = Path::new(CHECKOUT).join("tests/release").join(release);
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{release}-{test}"));
        let _ = fs::remove_dir_all(&folder);
        copy(&original, &folder);
        Desk { original, folder }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// A file of the copy, as it is now.
    pub fn read(&self, name: &str) -> String {
        read(&self.path(name))
    }

    /// A file as it was released.
    pub fn frozen(&self, name: &str) -> String {
        read(&self.original.join(name))
    }

    /// `program` is `course` or a stage.
    pub fn command(&self, program: &str, words: &str) -> Command {
        let program = Path::new(env!("CARGO_BIN_EXE_course")).with_file_name(program);
        let mut command = Command::new(program);
        command.args(words.split(' ')).current_dir(&self.folder);
        command.env("ARCADE_DATA", &self.folder);
        command.stdin(Stdio::null());
        command
    }

    /// What a `course` command prints. It must succeed.
    #[track_caller]
    pub fn course(&self, words: &str) -> String {
        printed(&mut self.command("course", words), 0)
    }

    /// The trace of a stage that plays a replay.
    #[track_caller]
    pub fn trace(&self, stage: &str, replay: &str) -> String {
        let words = format!("--headless --replay {replay} --trace -");
        printed(&mut self.command(stage, &words), 0)
    }
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{path:?}: {error}"))
}

/// Cargo's own files are stored as `NAME.frozen`, so that `cargo install --git` does not see them.
pub fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap() {
        let entry = entry.unwrap();
        let name = entry.file_name().into_string().unwrap();
        let to = to.join(name.trim_end_matches(".frozen"));
        if entry.path().is_dir() {
            copy(&entry.path(), &to);
        } else {
            fs::copy(entry.path(), to).unwrap();
        }
    }
}

/// Runs a command that must end with this status, and gives its standard output.
#[track_caller]
pub fn printed(command: &mut Command, status: i32) -> String {
    let output = command.output().unwrap();
    let stdout = String::from_utf8_lossy(&output.stdout);
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(status), "{stdout}{stderr}");
    stdout.into_owned()
}

/// The cell of a CSV table that has no quotes. Row 0 has the columns' names.
#[track_caller]
pub fn cell<'a>(table: &'a str, row: usize, column: &str) -> &'a str {
    let rows: Vec<&str> = table.trim_start_matches('\u{feff}').lines().collect();
    let place = rows[0].split(',').position(|name| name == column);
    rows[row].split(',').nth(place.expect(column)).unwrap()
}

/// A later release may add fields at the end of a line.
fn extends(new: &str, old: &str, separator: char) -> bool {
    match new.strip_prefix(old) {
        Some(rest) => rest.is_empty() || rest.starts_with(separator),
        None => false,
    }
}

#[track_caller]
pub fn assert_same_trace(new: &str, old: &str) {
    assert_eq!(new.lines().count(), old.lines().count());
    assert_same_rows(new, old);
}

/// For a long game, of whose trace only some rows were kept.
#[track_caller]
pub fn assert_same_rows(new: &str, old: &str) {
    let new_rows: Vec<&str> = new.lines().collect();
    assert!(old.lines().count() > 1, "the frozen trace has no rows");
    for old_row in old.lines() {
        let frame = match old_row.split(',').next().unwrap() {
            "frame" => 0,
            number => number.parse().unwrap(),
        };
        let new_row = new_rows[frame];
        let is_same = extends(new_row, old_row, ',');
        assert!(is_same, "{old_row}\nis now\n{new_row}");
    }
}

/// Each old line is still there, in any order.
#[track_caller]
pub fn assert_has_lines(new: &str, old: &str) {
    for old_line in old.lines() {
        let is_there = new.lines().any(|line| line == old_line);
        assert!(is_there, "no {old_line:?} in\n{new}");
    }
}

/// Each old line is still there, in its order.
#[track_caller]
pub fn assert_same_recording(new: &str, old: &str) {
    let mut new_lines = new.lines();
    for old_line in old.lines() {
        let is_there = new_lines.any(|line| line == old_line);
        assert!(is_there, "no {old_line:?} in\n{new}");
    }
}

/// Each old line of `--lockstep` is still there, in its order.
#[track_caller]
pub fn assert_same_answers(new: &str, old: &str) {
    let mut new_lines = new.lines().map(without_text_box);
    for old_line in old.lines().map(without_text_box) {
        let is_there = new_lines.any(|line| extends(line, old_line, '\t'));
        assert!(is_there, "no {old_line:?} in\n{new}");
    }
}

/// The box around a text depends on the machine's FreeType.
fn without_text_box(line: &str) -> &str {
    match line.strip_prefix("@@text\t") {
        Some(fields) => fields.splitn(5, '\t').last().unwrap(),
        None => line,
    }
}
