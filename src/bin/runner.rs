//! An endless run: jump over whatever comes.

use arcade::{Color, Frame, Game, Key, Rect, Screen, Watch};

const PLAYER_X: i32 = 100;
const PLAYER_SIZE: i32 = 200;
const JUMP_SPEED: i32 = 10;
const JUMP_HEIGHT: i32 = 500;
const RUN_SPEED: i32 = 10;
// The corners of a picture are empty, so a fair collision box is a little smaller.
const MERCY: i32 = 20;

const INK: Color = Color::rgb(40, 35, 70);
const BUTTON: Rect = Rect::constant(510.0, 390.0, 260.0, 70.0);

/// In this game y is the height above the ground, but on the screen it grows downward.
fn on_screen(x: i32, y: i32, width: i32, height: i32) -> Rect {
    Rect::new(x, Runner::HEIGHT - y - height, width, height)
}

#[derive(Clone)]
struct Obstacle {
    picture: &'static str,
    x: i32,
    width: i32,
    height: i32,
}

impl Obstacle {
    fn new(frame: &mut Frame) -> Self {
        let (picture, width, height) = if frame.chance(0.5) {
            ("rock", 200, 200)
        } else {
            ("tower", 220, 275)
        };
        Self {
            picture,
            x: Runner::WIDTH,
            width,
            height,
        }
    }

    fn rect(&self) -> Rect {
        on_screen(self.x, 0, self.width, self.height)
    }
}

#[derive(Clone)]
struct Runner {
    player_y: i32,
    speed_y: i32,
    obstacles: Vec<Obstacle>,
    frames_played: i32,
    next_obstacle_at: i32,
    game_over: bool,
}

impl Runner {
    fn player(&self) -> Rect {
        on_screen(PLAYER_X, self.player_y, PLAYER_SIZE, PLAYER_SIZE)
    }

    /// Tenths of a second.
    fn score(&self) -> i32 {
        self.frames_played / 6
    }

    fn move_player(&mut self) {
        self.player_y += self.speed_y;
        if self.player_y >= JUMP_HEIGHT {
            self.speed_y = -JUMP_SPEED;
            self.player_y += self.speed_y;
        }
        if self.player_y <= 0 {
            self.player_y = 0;
            self.speed_y = 0;
        }
    }

    fn has_crashed(&self) -> bool {
        let player = self.player().shrink(MERCY);
        self.obstacles
            .iter()
            .any(|obstacle| obstacle.rect().shrink(MERCY).touches(player))
    }
}

impl Game for Runner {
    const TITLE: &str = "Runner";
    const WIDTH: i32 = 1280;
    const HEIGHT: i32 = 720;
    const CONTROLS: &[&str] = &["Space, Up or W: jump", "Space or Enter: play again"];

    fn new(frame: &mut Frame) -> Self {
        Self {
            player_y: 0,
            speed_y: 0,
            obstacles: Vec::new(),
            frames_played: 0,
            next_obstacle_at: frame.random(60, 179),
            game_over: false,
        }
    }

    fn update(&mut self, frame: &mut Frame) {
        if self.game_over {
            let on_button = BUTTON.contains(frame.mouse_x(), frame.mouse_y());
            let clicked = on_button && frame.pressed(Key::MouseLeft);
            if clicked || frame.pressed(Key::Space) || frame.pressed(Key::Enter) {
                *self = Self::new(frame);
            }
            return;
        }

        let jump = frame.pressed(Key::Space) || frame.pressed(Key::Up) || frame.pressed(Key::W);
        if jump && self.player_y == 0 {
            self.speed_y = JUMP_SPEED;
        }

        self.frames_played += 1;
        if self.frames_played == self.next_obstacle_at {
            self.obstacles.push(Obstacle::new(frame));
            // A jump takes 99 frames, so a shorter wait could leave no time to land.
            self.next_obstacle_at += frame.random(120, 179);
        }

        self.move_player();
        for obstacle in &mut self.obstacles {
            obstacle.x -= RUN_SPEED;
        }
        self.obstacles
            .retain(|obstacle| obstacle.x + obstacle.width > 0);

        self.game_over = self.has_crashed();
    }

    fn draw(&self, screen: &mut Screen) {
        screen.picture("runner_sky", 0, 0);
        for obstacle in &self.obstacles {
            screen.picture_fitted(obstacle.picture, obstacle.rect());
        }
        if self.player_y > 0 {
            screen.picture_fitted("runner_jump", self.player());
        } else {
            screen.picture_fitted("runner", self.player());
        }

        screen.rect(Rect::new(1020, 14, 230, 52), Color::WHITE);
        screen.text_right(format!("Score: {}", self.score()), 1230, 24, 28, INK);
        if self.game_over {
            let middle = Self::WIDTH / 2;
            screen.text_centered("GAME OVER", middle, 330, 40, INK);
            screen.rect(BUTTON, INK);
            screen.text_centered("Play again", middle, 408, 28, Color::WHITE);
        }
    }

    fn watch(&self, watch: &mut Watch) {
        watch.value("player_y", self.player_y);
        watch.value("score", self.score());
        watch.value("obstacles", self.obstacles.len());
        let newest = self.obstacles.last();
        watch.value("newest_x", newest.map(|obstacle| obstacle.x));
        watch.value("newest_height", newest.map(|obstacle| obstacle.height));
        watch.value("game_over", self.game_over);
        watch.value("speed_y", self.speed_y);

        let player = self.player().shrink(MERCY);
        watch.motion(player.center_x(), player.center_y(), 0, -self.speed_y);
        watch.area("player", player);
        for obstacle in &self.obstacles {
            watch.area("obstacle", obstacle.rect().shrink(MERCY));
        }
    }
}

fn main() {
    arcade::run::<Runner>();
}
