//! A smiley bounces around the window.

use arcade::{Frame, Game, Screen, Watch};

const WIDTH: f64 = 800.0;
const HEIGHT: f64 = 600.0;
const BALL_SIZE: f64 = 100.0;

#[derive(Clone)]
struct Bounce {
    ball_x: f64,
    ball_y: f64,
    speed_x: f64,
    speed_y: f64,
}

impl Game for Bounce {
    const TITLE: &str = "Smiley Bounce";

    fn new(_frame: &mut Frame) -> Self {
        Self {
            ball_x: 0.0,
            ball_y: 0.0,
            speed_x: 5.0,
            speed_y: 5.0,
        }
    }

    fn update(&mut self, _frame: &mut Frame) {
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
        screen.picture("smiley", self.ball_x, self.ball_y);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.value("ball_x", self.ball_x);
        watch.value("ball_y", self.ball_y);
        watch.value("speed_x", self.speed_x);
        watch.value("speed_y", self.speed_y);
        watch.motion(self.ball_x, self.ball_y, self.speed_x, self.speed_y);
    }
}

fn main() {
    arcade::run::<Bounce>();
}
