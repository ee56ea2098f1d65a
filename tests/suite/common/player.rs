//! Plays a stage frame by frame, and fails the test if it does not answer.

use crate::common::picture::Picture;
use crate::common::pilot::{Pilot, Shape};
use crate::common::{Scratch, Trace, program};
use std::time::Duration;

pub struct Player(pub Pilot);

impl Player {
    pub fn start(game: &str, seed: u64) -> Player {
        Player::with_flags(game, &["--seed", &seed.to_string()])
    }

    pub fn with_flags(game: &str, flags: &[&str]) -> Player {
        Player(Pilot::start(program(game).args(flags), Duration::from_secs(60)).unwrap())
    }

    pub fn send(&mut self, event: &str) -> &mut Player {
        self.0.send(event);
        self
    }

    /// Presses a key and lets it go, both before the next frame.
    pub fn tap(&mut self, key: &str) -> &mut Player {
        self.send(&format!("press {key}"))
            .send(&format!("release {key}"))
    }

    pub fn point_at(&mut self, x: i32, y: i32) -> &mut Player {
        self.send(&format!("mouse {x} {y}"))
    }

    pub fn hold(&mut self, key: &str, frames: u64) -> &mut Player {
        self.send(&format!("press {key}"))
            .step(frames)
            .send(&format!("release {key}"))
    }

    pub fn step(&mut self, frames: u64) -> &mut Player {
        self.0.step(frames).unwrap();
        self
    }

    pub fn step_to(&mut self, frame: u64) -> &mut Player {
        self.step(frame - self.0.frame)
    }

    #[track_caller]
    pub fn cell(&self, name: &str) -> &str {
        self.0.value(name).expect(name)
    }

    #[track_caller]
    pub fn number(&self, name: &str) -> i32 {
        self.cell(name).parse().expect(name)
    }

    #[track_caller]
    pub fn is(&self, name: &str) -> bool {
        self.cell(name).parse().expect(name)
    }

    /// The values `NAME_x` and `NAME_y`.
    #[track_caller]
    pub fn place(&self, name: &str) -> (i32, i32) {
        (
            self.number(&format!("{name}_x")),
            self.number(&format!("{name}_y")),
        )
    }

    pub fn title(&mut self) -> String {
        self.0.look().unwrap().title
    }

    /// The first text on the screen that has these words.
    #[track_caller]
    pub fn text(&mut self, words: &str) -> Shape {
        let shapes = self.0.look().unwrap().shapes;
        let texts: Vec<_> = shapes
            .into_iter()
            .filter(|shape| shape.kind == "text")
            .collect();
        let found = texts.iter().find(|shape| shape.text.contains(words));
        found
            .unwrap_or_else(|| panic!("no {words:?} in {texts:?}"))
            .clone()
    }

    pub fn screenshot(&mut self) -> Picture {
        let scratch = Scratch::new();
        self.0.screenshot(&scratch.path("shot.png")).unwrap();
        Picture::load(&scratch.path("shot.png"))
    }
}

/// Asserts what a stage is called, how large it is, and how its trace starts.
#[track_caller]
pub fn assert_identity(game: &str, title: &str, size: (i32, i32), columns: &str) {
    let mut player = Player::start(game, 0);
    assert_eq!(player.title(), title);
    assert_eq!(player.screenshot().size, size);
    let header = Trace::of(game, "end 1", &[]).columns.join(",") + ",";
    assert!(header.starts_with(&format!("frame,{columns},")), "{header}");
}
