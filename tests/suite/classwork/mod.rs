//! The `course` commands for a class: read, site, hand-in, import, grade, share, init and kit.

mod browser;
mod downloads;
mod grading;
mod homework;
#[cfg(target_os = "linux")]
mod installed;
mod reading;
#[cfg(target_os = "linux")]
mod sharing;

use crate::common::{Ran, Scratch};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// Runs `course` in the scratch folder, with `work` there as its work folder.
fn course(scratch: &Scratch, work: &str, arguments: &[&str]) -> Ran {
    let mut course = scratch.program("course");
    course
        .env("BROWSER", "no-such-browser")
        .args(["--work", work]);
    Ran::of(course.args(arguments))
}

/// Every file below a folder, by its path from there.
fn files_in(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let (name, path) = (entry.file_name().into_string().unwrap(), entry.path());
        if path.is_dir() {
            let inside = files_in(&path).into_iter();
            files.extend(inside.map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)));
        } else {
            files.insert(name, fs::read(path).unwrap());
        }
    }
    files
}

/// A game that draws `badge`, a picture that only its own `assets` folder has.
const OWN_GAME: &str = r#"use arcade::{Frame, Game, Screen};

#[derive(Clone)]
struct Badge;

impl Game for Badge {
    const TITLE: &str = "Badge";

    fn new(_frame: &mut Frame) -> Self {
        Badge
    }

    fn update(&mut self, _frame: &mut Frame) {}

    fn draw(&self, screen: &mut Screen) {
        screen.picture("badge", 100, 100);
    }
}

fn main() {
    arcade::run::<Badge>();
}
"#;

fn write_own_game(scratch: &Scratch, work: &str) {
    scratch.write(&format!("{work}/src/bin/badge_game.rs"), OWN_GAME);
    let picture = fs::read(crate::common::checkout("assets/pictures/trophy.png")).unwrap();
    scratch.write(&format!("{work}/assets/badge.png"), picture);
}
