//! The endless run, in full: gravity, ducking, coins, a rising speed and a high score.

mod obstacle;
mod player;
mod view;

use arcade::{Frame, Game, Key, Rect, Screen, Watch};
use obstacle::Obstacle;
use player::Player;

/// Where the ground is on the screen.
const GROUND_Y: f64 = 626.0;
// The corners of a picture are empty, so a fair collision box is a little smaller.
const MERCY: f64 = 12.0;

const FIRST_SPEED: i32 = 10;
const LEVEL_FRAMES: i32 = 600;
const LAST_LEVEL: i32 = 10;
const COIN_POINTS: i32 = 25;
/// A player who crashes is often still pressing jump. That must not start the next run.
const SHOCK_FRAMES: i32 = 30;
const SCORE_TABLE: &str = "runner_plus";

/// In this game y is the height above the ground, but on the screen it grows downward.
fn on_screen(x: f64, y: f64, width: f64, height: f64) -> Rect {
    Rect::new(x, GROUND_Y - y - height, width, height)
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Title,
    Playing,
    Paused,
    GameOver,
}

#[derive(Clone)]
struct Runner {
    state: State,
    player: Player,
    obstacles: Vec<Obstacle>,
    coins: Vec<Rect>,
    coins_taken: i32,
    /// How far the ground has moved, in pixels.
    distance: f64,
    frames_played: i32,
    next_obstacle_at: i32,
    last_coin_at: Option<i32>,
    /// The frames left until a crashed player may play again.
    shock: i32,
}

impl Runner {
    /// It starts at 0, and goes up by one every ten seconds.
    fn level(&self) -> i32 {
        (self.frames_played / LEVEL_FRAMES).min(LAST_LEVEL)
    }

    /// Pixels a frame.
    fn speed(&self) -> f64 {
        f64::from(FIRST_SPEED + self.level())
    }

    /// Tenths of a second, and the coins.
    fn score(&self) -> i32 {
        self.frames_played / 6 + self.coins_taken * COIN_POINTS
    }

    fn start(&mut self, frame: &mut Frame) {
        *self = Self {
            state: State::Playing,
            // The scenery goes on from where it is, with no jump in the picture.
            distance: self.distance,
            ..Self::new(frame)
        };
        frame.play("select");
    }

    fn play(&mut self, frame: &mut Frame) {
        self.frames_played += 1;
        if self.frames_played == self.next_obstacle_at {
            self.add_obstacle(frame);
        }
        self.player.update(frame);
        self.scroll();
        self.take_coins(frame);
        frame.report_score(SCORE_TABLE, self.score());

        if self.has_crashed() {
            self.state = State::GameOver;
            self.shock = SHOCK_FRAMES;
            frame.play("crash");
            frame.end_run();
        }
    }

    fn add_obstacle(&mut self, frame: &mut Frame) {
        let obstacle = Obstacle::new(self.level(), frame);
        if frame.chance(0.5) {
            self.coins.push(obstacle.coin());
        }
        self.obstacles.push(obstacle);

        // The longest jump takes 45 frames at any speed, so the gap is counted in frames too.
        let shortest_gap = 80 - 2 * self.level();
        self.next_obstacle_at += frame.random(shortest_gap, shortest_gap + 40);
    }

    /// The robot stays where it is, and the world moves left.
    fn scroll(&mut self) {
        let speed = self.speed();
        self.distance += speed;
        for obstacle in &mut self.obstacles {
            obstacle.x -= speed;
        }
        for coin in &mut self.coins {
            coin.x -= speed;
        }
        self.obstacles
            .retain(|obstacle| obstacle.rect().right() > 0.0);
        self.coins.retain(|coin| coin.right() > 0.0);
    }

    fn take_coins(&mut self, frame: &mut Frame) {
        let player = self.player.rect();
        if let Some(index) = self.coins.iter().position(|coin| coin.touches(player)) {
            self.coins.remove(index);
            self.coins_taken += 1;
            self.last_coin_at = Some(self.frames_played);
            frame.play("coin");
        }
    }

    fn has_crashed(&self) -> bool {
        let player = self.player.rect().shrink(MERCY);
        self.obstacles
            .iter()
            .any(|obstacle| obstacle.rect().shrink(MERCY).touches(player))
    }
}

impl Game for Runner {
    const TITLE: &str = "Runner Plus";
    const WIDTH: i32 = 1280;
    const HEIGHT: i32 = 720;
    const CONTROLS: &[&str] = &[
        "Space, Up or W: jump; hold it to jump higher",
        "Down or S: duck, or dive from a jump",
        "Space or Enter: start, play again",
        "Enter: pause, go on",
    ];

    fn new(frame: &mut Frame) -> Self {
        Self {
            state: State::Title,
            player: Player::new(),
            obstacles: Vec::new(),
            coins: Vec::new(),
            coins_taken: 0,
            distance: 0.0,
            frames_played: 0,
            next_obstacle_at: frame.random(40, 80),
            last_coin_at: None,
            shock: 0,
        }
    }

    fn update(&mut self, frame: &mut Frame) {
        let enter = frame.pressed(Key::Enter);
        let button = enter || frame.pressed(Key::Space);
        match self.state {
            State::Title if button => self.start(frame),
            State::Title => self.scroll(),
            State::Playing if enter => self.state = State::Paused,
            State::Playing => self.play(frame),
            State::Paused if button => self.state = State::Playing,
            State::GameOver if self.shock > 0 => self.shock -= 1,
            State::GameOver if button => self.start(frame),
            State::Paused | State::GameOver => {}
        }

        match self.state {
            State::Title | State::Playing => frame.play_music("runner_music"),
            State::Paused | State::GameOver => frame.stop_music(),
        }
    }

    fn draw(&self, screen: &mut Screen) {
        view::draw(self, screen);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.value("player_y", self.player.y);
        watch.value("score", self.score());
        watch.value("obstacles", self.obstacles.len());
        let newest = self.obstacles.last();
        watch.value("newest_x", newest.map(|last| last.x));
        watch.value("newest_height", newest.map(|last| last.rect().height));
        watch.value("game_over", self.state == State::GameOver);
        watch.value("speed_y", self.player.speed_y);
        watch.debug("state", &self.state);
        watch.debug("pose", &self.player.pose);
        watch.value("speed", self.speed());
        watch.value("coins", self.coins_taken);
        watch.value("newest_kind", newest.map(|last| format!("{:?}", last.kind)));
        watch.value("next_in", self.next_obstacle_at - self.frames_played);

        let player = self.player.rect().shrink(MERCY);
        watch.motion(
            player.center_x(),
            player.center_y(),
            0,
            -self.player.speed_y,
        );
        watch.area("player", player);
        for obstacle in &self.obstacles {
            let rect = obstacle.rect().shrink(MERCY);
            watch.motion(rect.center_x(), rect.center_y(), -self.speed(), 0);
            watch.area("obstacle", rect);
        }
        for &coin in &self.coins {
            watch.area("coin", coin);
        }
    }
}

fn main() {
    arcade::run::<Runner>();
}
