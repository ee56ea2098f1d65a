//! Makes homework that needs no build, and reads the rows that `grade` gives for it.

use super::course;
use super::homework::{file, zip};
use crate::common::{Ran, Scratch};

/// The mark of a pupil whose work was found, since none of them has an answer to `start_speed`.
pub const FOUND: &str = "not started";

/// A hand-in that has no exercise in it.
pub fn hand_in(name: &str) -> Vec<u8> {
    hand_in_with(name, "")
}

pub fn hand_in_with(name: &str, more_lines: &str) -> Vec<u8> {
    let label = format!("hand-in 1\nname {name}\n{more_lines}");
    zip(&[file("hand-in.txt", &label)])
}

pub fn zipped_work_folder() -> Vec<u8> {
    zip(&[file("work/src/bin/bounce_draw.rs", "")])
}

#[track_caller]
pub fn grade(scratch: &Scratch, arguments: &[&str]) -> Ran {
    let arguments = [&["grade", "--only", "start_speed"], arguments].concat();
    course(scratch, "work", &arguments).succeeded()
}

/// Each wanted row is a name, and some words that the row has.
#[track_caller]
pub fn assert_rows(ran: &Ran, wanted: &[(&str, &str)]) {
    let rows: Vec<&str> = ran.stdout.lines().skip(1).collect();
    assert_eq!(rows.len(), wanted.len(), "{}{}", ran.stdout, ran.stderr);
    for (row, (name, words)) in rows.iter().zip(wanted) {
        assert!(
            row.starts_with(&format!("{name},")) && row.contains(words),
            "{name}, {words}:\n{}",
            ran.stdout
        );
    }
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part} in:\n{text}");
    }
}

#[track_caller]
pub fn assert_told(ran: &Ran, words: &str) {
    assert!(ran.stderr.contains(words), "no {words} in:\n{}", ran.stderr);
}

/// Writes a hand-in with no name in it at each path below `class`, and marks them with this list.
#[track_caller]
pub fn grade_paths(list: &str, paths: &[&str]) -> Ran {
    let scratch = Scratch::new();
    for path in paths {
        scratch.write(&format!("class/{path}"), zipped_work_folder());
    }
    grade_with_list(&scratch, list)
}

/// An empty list is none.
#[track_caller]
pub fn grade_with_list(scratch: &Scratch, list: &str) -> Ran {
    if list.is_empty() {
        return grade(scratch, &["class"]);
    }
    scratch.write("list.csv", list);
    grade(scratch, &["class", "--class", "list.csv"])
}
