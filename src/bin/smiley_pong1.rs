//! Pong, first version: keep the smiley up with a paddle.

use arcade::{Color, Frame, Game, Rect, Screen, Watch};

const WIDTH: f64 = 800.0;
const HEIGHT: f64 = 600.0;
const BALL_SIZE: f64 = 100.0;
const PADDLE_WIDTH: f64 = 200.0;
const PADDLE_HEIGHT: f64 = 25.0;
const PADDLE_Y: f64 = 550.0;

#[derive(Clone)]
struct Pong {
    ball_x: f64,
    ball_y: f64,
    speed_x: f64,
    speed_y: f64,
    paddle_x: f64,
    lives: i32,
    points: i32,
}

impl Pong {
    fn paddle(&self) -> Rect {
        Rect::new(self.paddle_x, PADDLE_Y, PADDLE_WIDTH, PADDLE_HEIGHT)
    }

    /// The one point of the ball that can hit the paddle: the middle of its bottom edge.
    fn chin(&self) -> Rect {
        Rect::new(self.ball_x + BALL_SIZE / 2.0, self.ball_y + BALL_SIZE, 0, 0)
    }
}

impl Game for Pong {
    const TITLE: &str = "Ping Pong";
    const CONTROLS: &[&str] = &["Mouse: move the paddle"];

    fn new(_frame: &mut Frame) -> Self {
        Self {
            ball_x: 0.0,
            ball_y: 0.0,
            speed_x: 5.0,
            speed_y: 5.0,
            paddle_x: 300.0,
            lives: 5,
            points: 0,
        }
    }

    fn update(&mut self, frame: &mut Frame) {
        self.ball_x += self.speed_x;
        self.ball_y += self.speed_y;

        if self.ball_x <= 0.0 || self.ball_x >= WIDTH - BALL_SIZE {
            self.speed_x = -self.speed_x;
        }
        if self.ball_y <= 0.0 {
            self.speed_y = -self.speed_y;
        }
        if self.ball_y >= HEIGHT - BALL_SIZE {
            self.lives -= 1;
            self.speed_y = -self.speed_y;
        }

        self.paddle_x = frame.mouse_x() - PADDLE_WIDTH / 2.0;

        // Only a falling ball counts, or one hit would score again on its way up.
        if self.speed_y > 0.0 && self.chin().touches(self.paddle()) {
            self.points += 1;
            self.speed_y = -self.speed_y;
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.picture("smiley", self.ball_x, self.ball_y);
        screen.rect(self.paddle(), Color::WHITE);

        shade_top(screen);
        let message = format!("Lives: {} Points: {}", self.lives, self.points);
        screen.text_centered(message, WIDTH / 2.0, 10, 24, Color::WHITE);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.value("ball_x", self.ball_x);
        watch.value("ball_y", self.ball_y);
        watch.value("speed_x", self.speed_x);
        watch.value("speed_y", self.speed_y);
        watch.value("paddle_x", self.paddle_x);
        watch.value("lives", self.lives);
        watch.value("points", self.points);
        watch.motion(self.ball_x, self.ball_y, self.speed_x, self.speed_y);
        watch.area("hit zone", self.paddle());
        watch.area("chin", self.chin());
    }
}

/// Darkens the top of the window, so that text can be read there with a smiley behind it.
fn shade_top(screen: &mut Screen) {
    screen.rect(Rect::new(0, 0, WIDTH, 48), Color::BLACK.with_alpha(190));
}

fn main() {
    arcade::run::<Pong>();
}
