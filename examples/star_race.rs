//! Two players race for stars. It shows the recipe for two players.

use arcade::{Color, Frame, Game, Key, Rect, Screen, Watch};

const SPEED: f64 = 5.0;
const STARS_TO_WIN: i32 = 5;

#[derive(Clone)]
struct Player {
    picture: &'static str,
    /// Up, left, down and right.
    keys: [Key; 4],
    rect: Rect,
    stars: i32,
}

impl Player {
    fn new(picture: &'static str, keys: [Key; 4], x: i32) -> Self {
        Self {
            picture,
            keys,
            rect: Rect::new(x, 280, 40, 40),
            stars: 0,
        }
    }

    fn walk(&mut self, frame: &Frame) {
        let [up, left, down, right] = self.keys;
        if frame.held(up) {
            self.rect.y -= SPEED;
        }
        if frame.held(left) {
            self.rect.x -= SPEED;
        }
        if frame.held(down) {
            self.rect.y += SPEED;
        }
        if frame.held(right) {
            self.rect.x += SPEED;
        }
        self.rect.x = self.rect.x.clamp(0.0, 760.0);
        self.rect.y = self.rect.y.clamp(0.0, 560.0);
    }
}

#[derive(Clone)]
struct StarRace {
    players: [Player; 2],
    star: Rect,
}

impl StarRace {
    fn is_over(&self) -> bool {
        self.players.iter().any(|one| one.stars == STARS_TO_WIN)
    }
}

impl Game for StarRace {
    const TITLE: &str = "Star Race";
    const CONTROLS: &[&str] = &["WASD: the slime", "Arrows: the knight", "Enter: new game"];

    fn new(_frame: &mut Frame) -> Self {
        Self {
            players: [
                Player::new("slime", [Key::W, Key::A, Key::S, Key::D], 100),
                Player::new("knight", [Key::Up, Key::Left, Key::Down, Key::Right], 660),
            ],
            star: Rect::new(384, 284, 32, 32),
        }
    }

    fn update(&mut self, frame: &mut Frame) {
        if frame.pressed(Key::Enter) {
            frame.restart();
        }
        if self.is_over() {
            return;
        }

        let mut is_taken = false;
        for player in &mut self.players {
            player.walk(frame);
            if player.rect.overlaps(self.star) {
                player.stars += 1;
                is_taken = true;
            }
        }
        if is_taken {
            self.star = Rect::new(frame.random(0, 768), frame.random(70, 568), 32, 32);
            frame.play("coin");
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(Color::DARK_GREEN);
        screen.picture_centered("star", self.star);
        for player in &self.players {
            screen.picture_centered(player.picture, player.rect);
        }
        let (slime, knight) = (self.players[0].stars, self.players[1].stars);
        let score = format!("Slime {slime} : {knight} Knight");
        screen.text_centered(score, 400, 14, 36, Color::WHITE);
        if self.is_over() {
            screen.text_centered("Enter plays again", 400, 270, 48, Color::GOLD);
        }
    }

    fn watch(&self, watch: &mut Watch) {
        watch.value("slime_x", self.players[0].rect.x);
        watch.value("knight_x", self.players[1].rect.x);
        watch.value("slime_stars", self.players[0].stars);
        watch.value("knight_stars", self.players[1].stars);
    }
}

fn main() {
    arcade::run::<StarRace>();
}
