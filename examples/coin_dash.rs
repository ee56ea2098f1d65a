//! Collect coins before the time is up. It shows the recipes for screens, a clock and animation.

use arcade::{Color, Frame, Game, Key, Rect, Screen, Watch};

const KNIGHT_SIZE: f64 = 40.0;
const SPEED: f64 = 4.0;
const ROUND_FRAMES: i32 = 20 * 60;
const POSES: [&str; 2] = ["knight", "knight_step"];
const FRAMES_PER_POSE: usize = 8;

#[derive(Clone, Copy, Debug)]
enum Scene {
    Title,
    Playing,
    TimeUp,
}

#[derive(Clone)]
struct CoinDash {
    scene: Scene,
    knight: Rect,
    faces_left: bool,
    frames_walked: usize,
    coin: Rect,
    frames_left: i32,
    score: i32,
}

fn new_coin(frame: &mut Frame) -> Rect {
    let x = frame.random(0, CoinDash::WIDTH - 32);
    let y = frame.random(50, CoinDash::HEIGHT - 32);
    Rect::new(x, y, 32, 32)
}

impl CoinDash {
    fn walk(&mut self, frame: &mut Frame) {
        let before = self.knight;
        if frame.held(Key::Left) {
            self.knight.x -= SPEED;
            self.faces_left = true;
        }
        if frame.held(Key::Right) {
            self.knight.x += SPEED;
            self.faces_left = false;
        }
        if frame.held(Key::Up) {
            self.knight.y -= SPEED;
        }
        if frame.held(Key::Down) {
            self.knight.y += SPEED;
        }
        self.knight.x = self.knight.x.clamp(0.0, Self::WIDTH as f64 - KNIGHT_SIZE);
        self.knight.y = self.knight.y.clamp(0.0, Self::HEIGHT as f64 - KNIGHT_SIZE);

        if self.knight == before {
            self.frames_walked = 0;
        } else {
            self.frames_walked += 1;
        }
    }

    fn play(&mut self, frame: &mut Frame) {
        self.walk(frame);
        if self.knight.overlaps(self.coin) {
            self.score += 1;
            self.coin = new_coin(frame);
            frame.play("coin");
        }

        self.frames_left -= 1;
        if self.frames_left == 0 {
            self.scene = Scene::TimeUp;
            frame.play("win");
        }
    }

    fn draw_field(&self, screen: &mut Screen) {
        screen.picture_centered("coin_gold", self.coin);

        let pose = self.frames_walked / FRAMES_PER_POSE % POSES.len();
        screen.set_mirrored(self.faces_left);
        screen.picture_centered(POSES[pose], self.knight);
        screen.set_mirrored(false);

        // Round up, so that the clock does not show 0 while there is still time.
        let seconds = (self.frames_left + 59) / 60;
        screen.text(format!("Time: {seconds}"), 10, 10, 24, Color::WHITE);
        screen.text_right(self.score, Self::WIDTH - 10, 10, 24, Color::YELLOW);
    }
}

fn draw_message(screen: &mut Screen, message: &str) {
    screen.text_centered(message, CoinDash::WIDTH / 2, 130, 32, Color::WHITE);
}

impl Game for CoinDash {
    const TITLE: &str = "Coin Dash";
    const WIDTH: i32 = 480;
    const HEIGHT: i32 = 360;
    const CONTROLS: &[&str] = &["Arrows: walk", "Space: start"];

    fn new(frame: &mut Frame) -> Self {
        Self {
            scene: Scene::Title,
            knight: Rect::new(220, 160, KNIGHT_SIZE, KNIGHT_SIZE),
            faces_left: false,
            frames_walked: 0,
            coin: new_coin(frame),
            frames_left: ROUND_FRAMES,
            score: 0,
        }
    }

    fn update(&mut self, frame: &mut Frame) {
        match self.scene {
            Scene::Title => {
                if frame.pressed(Key::Space) {
                    self.scene = Scene::Playing;
                    self.coin = new_coin(frame);
                }
            }
            Scene::Playing => self.play(frame),
            Scene::TimeUp => {
                if frame.pressed(Key::Space) {
                    frame.restart();
                }
            }
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(Color::rgb(45, 110, 80));
        match self.scene {
            Scene::Title => draw_message(screen, "COIN DASH\nPress Space"),
            Scene::Playing => self.draw_field(screen),
            Scene::TimeUp => {
                let message = format!("Coins: {}\nSpace plays again", self.score);
                draw_message(screen, &message);
            }
        }
    }

    fn watch(&self, watch: &mut Watch) {
        watch.debug("scene", &self.scene);
        watch.value("knight_x", self.knight.x);
        watch.value("knight_y", self.knight.y);
        watch.value("coin_x", self.coin.x);
        watch.value("coin_y", self.coin.y);
        watch.value("frames_left", self.frames_left);
        watch.value("score", self.score);
    }
}

fn main() {
    arcade::run::<CoinDash>();
}
