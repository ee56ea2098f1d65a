//! Let the smiley fall (lesson 99)
//!
//! In every frame, add `GRAVITY` to `speed_y` before the smiley moves.
//! When Space is pressed, set `speed_y` to -8.0 first, and play the sound "boing".
//!
//! The check reads these watches: ball_x, ball_y, speed_y.
//! To check your work: ./course check test_gravity

use arcade::{Color, Frame, Game, Key, Rect, Screen, Watch};

const WIDTH: f64 = 800.0;
const HEIGHT: f64 = 600.0;
const BALL_SIZE: f64 = 100.0;
const GRAVITY: f64 = 0.5;
const FLOOR: Rect = Rect::constant(100.0, 580.0, 600.0, 10.0);

#[derive(Clone)]
struct Bounce {
    ball_x: f64,
    ball_y: f64,
    speed_x: f64,
    speed_y: f64,
    jumps: i32,
}

impl Game for Bounce {
    const TITLE: &str = "Smiley Bounce";

    fn new(_frame: &mut Frame) -> Self {
        Self {
            ball_x: 0.0,
            ball_y: 0.0,
            speed_x: 5.0,
            speed_y: 5.0,
            jumps: 0,
        }
    }

    fn update(&mut self, frame: &mut Frame) {
        frame.tune("line width", 1.0, 1.0..=9.0);
        if frame.pressed(Key::Space) {
            self.speed_y = -8.0;
            frame.play("boing");
            self.jumps += 1;
            frame.save("jumps", self.jumps);
        }
        self.speed_y += GRAVITY;
        self.ball_x += self.speed_x;
        self.ball_y += self.speed_y;

        // The position is the top-left corner, so the far walls must allow for the size.
        if self.ball_x <= 0.0 || self.ball_x >= WIDTH - BALL_SIZE {
            self.speed_x = -self.speed_x;
        }
        if self.ball_y <= 0.0 || self.ball_y >= HEIGHT - BALL_SIZE {
            self.speed_y = -self.speed_y;
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.rect(FLOOR, Color::GREEN);
        screen.picture("smiley", self.ball_x, self.ball_y);
        screen.text(format!("Jumps: {}", self.jumps), 650, 20, 24, Color::WHITE);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.value("ball_x", self.ball_x);
        watch.value("ball_y", self.ball_y);
        watch.value("speed_x", self.speed_x);
        watch.value("speed_y", self.speed_y);
        watch.area("floor", FLOOR);
    }
}

fn main() {
    arcade::run::<Bounce>();
}
