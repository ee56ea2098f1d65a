//! A game with calls, loops and many values. Its keys make it slow, changeable or broken.

use arcade::{Color, Files, Frame, Game, Key, Screen, Watch};
use std::time::{SystemTime, UNIX_EPOCH};

#[derive(Clone)]
enum Mood {
    Calm,
    Angry { since: i32 },
}

#[derive(Clone)]
struct ManySteps {
    age: i32,
    x: f64,
    total: i32,
    mood: Mood,
    story: String,
    cells: Vec<i32>,
    clock: u128,
}

const fn half(number: usize) -> usize {
    number / 2
}

impl ManySteps {
    fn walk(&mut self, speed: f64) {
        let step = speed * 2.0;
        self.x += step;
    }

    fn add_up(&mut self, turns: i32) {
        for turn in 0..turns {
            if turn == 1 {
                self.total += 100;
            }
            self.total += 1;
        }
        self.cells[120] = self.total;
    }

    fn go_wrong(&mut self, frame: &Frame) {
        let zeros = self.cells.iter().filter(|cell| **cell == 0).count();
        while frame.pressed(Key::E) {
            if zeros > half(2) {
                continue;
            }
            self.age = 0;
        }
        if frame.pressed(Key::R) {
            for index in 0..self.cells.len() {
                if self.cells[index] > 0 {
                    self.cells.remove(index);
                }
            }
        }
    }
}

impl Game for ManySteps {
    const TITLE: &str = "Many steps";
    const WIDTH: i32 = 160;
    const HEIGHT: i32 = 120;

    fn new(_frame: &mut Frame) -> Self {
        ManySteps {
            age: 0,
            x: 0.0,
            total: 0,
            mood: Mood::Calm,
            story: "<b>Once</b>\tupon a time. ".repeat(9) + "The end.",
            cells: vec![0; 150],
            clock: 0,
        }
    }

    fn load(&mut self, _files: &Files) -> arcade::Result<()> {
        self.clock = 1;
        Ok(())
    }

    fn update(&mut self, frame: &mut Frame) {
        self.age += 1;
        self.walk(frame.tune("speed", 1.0, 0.0..=10.0));
        if frame.pressed(Key::A) {
            self.mood = Mood::Angry { since: self.age };
            println!("angry at {}", self.age);
        }
        self.add_up(if frame.pressed(Key::M) { 1_000_000 } else { 3 });
        if frame.pressed(Key::C) {
            let time = SystemTime::now().duration_since(UNIX_EPOCH);
            self.clock = time.unwrap_or_default().as_nanos();
        }
        self.go_wrong(frame);
        assert!(!frame.pressed(Key::X), "on purpose");
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(Color::WHITE);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.value("age", self.age);
        watch.value("x", self.x);
        watch.value("time", self.clock.to_string());
        watch.value("is_angry", matches!(self.mood, Mood::Angry { since: 1.. }));
    }
}

fn main() {
    arcade::run::<ManySteps>();
}
