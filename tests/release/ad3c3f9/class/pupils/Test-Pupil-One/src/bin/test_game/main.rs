//! Test game.

use arcade::{Color, Frame, Game, Key, Rect, Screen, Watch};

const WIDTH: f64 = 800.0;
const HEIGHT: f64 = 600.0;

/// Everything that changes while the game runs.
#[derive(Clone)]
struct MyGame {
    x: f64,
    y: f64,
}

impl Game for MyGame {
    const TITLE: &str = "Test game";

    fn new(frame: &mut Frame) -> Self {
        Self { x: 350.0, y: 250.0 }
    }

    fn update(&mut self, frame: &mut Frame) {
        // Read the keys and move things here. This runs 60 times a second.
    }

    fn draw(&self, screen: &mut Screen) {
        screen.picture("smiley", self.x, self.y);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.value("x", self.x);
        watch.value("y", self.y);
    }
}

fn main() {
    arcade::run::<MyGame>();
}
