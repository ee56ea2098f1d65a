//! Ctrl+Y, which asks `course why` about the frame on show.

use crate::common::desktop::{Desktop, wait_until};
use std::fs::File;

const FILE: &str = "my work/src/bin/walk.rs";
const GAME: &str = r#"use arcade::{Color, Files, Flag, Frame, Game, Key, Screen, Watch};
#[derive(Clone)]
struct Walk { x: usize, stride: usize }
impl Game for Walk {
    const TITLE: &str = "Walk";
    const FLAGS: &[Flag] = &[Flag::text_file("level", "a level")];
    fn new(_: &mut Frame) -> Self { Walk { x: 100, stride: 0 } }
    fn load(&mut self, files: &Files) -> arcade::Result<()> {
        self.stride = files.chosen("level").unwrap().text.len();
        Ok(())
    }
    fn update(&mut self, frame: &mut Frame) {
        if frame.pressed(Key::Right) {
            self.x += self.stride;
        }
    }
    fn draw(&self, screen: &mut Screen) { screen.clear(Color::WHITE); }
    fn watch(&self, watch: &mut Watch) { watch.value("x", self.x); }
}
fn main() { arcade::run::<Walk>(); }
"#;

#[test]
#[ignore = "needs Xvfb, and runs the compiler"]
fn the_key_explains_the_game_in_the_window_though_its_files_have_changed() {
    let mut desktop = Desktop::new(1280, 720);
    desktop.scratch.write(FILE, GAME);
    desktop.scratch.write("my level.txt", "1234567");
    // The library may have to be built first, and the wait for a window is too short for that.
    let words = ["--work", "my work", "play", "walk", "--version"];
    desktop.scratch.run("course", &words).succeeded();
    let log = File::create(desktop.scratch.path("log")).unwrap();
    let mut course = desktop.scratch.program("course");
    course.args(["--work", "my work", "play", "walk"]);
    course.args(["--level", "my level.txt", "--pause-at", "4"]);
    course.stdout(log.try_clone().unwrap()).stderr(log);
    desktop.start_with(course, "walk");

    desktop.scratch.write(FILE, "It does not compile.");
    desktop.scratch.write("my level.txt", "12");
    desktop.act("key Right period ctrl+y");
    let log = || desktop.scratch.read("log");
    wait_until("the answer is printed", || log().contains("100 -> 107"));
    for words in ["Frame 5", "self.x += self.stride;", "has changed since"] {
        assert!(log().contains(words), "{}", log());
    }
    assert!(!desktop.scratch.path("my work/replays").exists());
}
