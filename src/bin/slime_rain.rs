//! Slimes fall from the sky. Your ship aims at the nearest one, if there is one.

use arcade::{Color, Frame, Game, Key, Rect, Screen, Watch};

const SIZE: f64 = 40.0;
const LAST_X: f64 = 800.0 - SIZE;
const GROUND: f64 = 540.0;
const SKY: Rect = Rect::constant(0.0, 0.0, 800.0, GROUND);
const RANGE: f64 = 300.0;
const STAR_SPEED: f64 = 10.0;

fn distance(a: Rect, b: Rect) -> f64 {
    let (across, down) = (b.x - a.x, b.y - a.y);
    (across * across + down * down).sqrt()
}

/// A slime, or a star.
#[derive(Clone)]
struct Thing {
    rect: Rect,
    speed_x: f64,
    speed_y: f64,
    alive: bool,
}

impl Thing {
    fn new(x: f64, y: f64, speed_x: f64, speed_y: f64) -> Self {
        Self {
            rect: Rect::new(x, y, SIZE, SIZE),
            speed_x,
            speed_y,
            alive: true,
        }
    }

    fn fly(&mut self) {
        self.rect.x += self.speed_x;
        self.rect.y += self.speed_y;
    }

    /// Do the two overlap, while one still goes towards the other?
    fn bumps(&self, other: &Thing) -> bool {
        let is_closing = (other.rect.x - self.rect.x) * (self.speed_x - other.speed_x) > 0.0;
        is_closing && self.rect.overlaps(other.rect)
    }
}

#[derive(Clone)]
struct Rain {
    ship: Rect,
    slimes: Vec<Thing>,
    stars: Vec<Thing>,
    /// A copy of the box of the slime that the ship aims at.
    target: Option<Rect>,
    score: i32,
    best: i32,
}

impl Rain {
    fn is_over(&self) -> bool {
        self.slimes.iter().any(|slime| slime.rect.bottom() > GROUND)
    }

    fn shoot(&mut self, frame: &mut Frame) {
        let Some(target) = self.target else {
            return;
        };
        self.throw_star(frame, target);
    }

    fn throw_star(&mut self, frame: &mut Frame, target: Rect) {
        let frames = distance(self.ship, target) / STAR_SPEED;
        let speed_x = (target.x - self.ship.x) / frames;
        let speed_y = (target.y - self.ship.y) / frames;
        let star = Thing::new(self.ship.x, self.ship.y, speed_x, speed_y);
        self.stars.push(star);
        frame.play("shoot");
    }

    fn move_things(&mut self) {
        for slime in &mut self.slimes {
            slime.fly();
            if slime.rect.x < 0.0 || slime.rect.x > LAST_X {
                slime.rect.x = slime.rect.x.clamp(0.0, LAST_X);
                slime.speed_x = -slime.speed_x;
            }
        }
        for star in &mut self.stars {
            star.fly();
        }
        self.stars.retain(|star| star.rect.touches(SKY));
    }

    fn bump_slimes(&mut self) {
        for i in 0..self.slimes.len() {
            for j in i + 1..self.slimes.len() {
                if self.slimes[i].bumps(&self.slimes[j]) {
                    let old_speed = self.slimes[i].speed_x;
                    self.slimes[i].speed_x = self.slimes[j].speed_x;
                    self.slimes[j].speed_x = old_speed;
                }
            }
        }
    }

    fn hit_slimes(&mut self, frame: &mut Frame) {
        let mut new_stars = Vec::new();
        for star in &mut self.stars {
            for slime in &mut self.slimes {
                if star.alive && slime.alive && star.rect.overlaps(slime.rect) {
                    star.alive = false;
                    slime.alive = false;
                    self.score += 1;
                    frame.play("pop");
                    new_stars.push(Thing::new(slime.rect.x, slime.rect.y, -STAR_SPEED, 0.0));
                    new_stars.push(Thing::new(slime.rect.x, slime.rect.y, STAR_SPEED, 0.0));
                }
            }
        }
        self.stars.retain(|star| star.alive);
        self.slimes.retain(|slime| slime.alive);
        self.stars.extend(new_stars);
    }

    fn nearest_slime(&self) -> Option<Rect> {
        let mut nearest = None;
        let mut shortest = RANGE;
        for slime in &self.slimes {
            let length = distance(self.ship, slime.rect);
            if length < shortest {
                nearest = Some(slime.rect);
                shortest = length;
            }
        }
        nearest
    }
}

impl Game for Rain {
    const TITLE: &str = "Slime Rain";
    const CONTROLS: &[&str] = &["Left and Right: move", "Space: shoot", "Enter: play again"];

    fn new(frame: &mut Frame) -> Self {
        Self {
            ship: Rect::new(380, GROUND, SIZE, SIZE),
            slimes: Vec::new(),
            stars: Vec::new(),
            target: None,
            score: 0,
            best: frame.saved::<i32>("best").unwrap_or(0),
        }
    }

    fn update(&mut self, frame: &mut Frame) {
        if self.is_over() {
            if frame.pressed(Key::Enter) {
                *self = Self::new(frame);
            }
            return;
        }

        if frame.held(Key::Left) {
            self.ship.x -= 6.0;
        }
        if frame.held(Key::Right) {
            self.ship.x += 6.0;
        }
        self.ship.x = self.ship.x.clamp(0.0, LAST_X);
        if frame.pressed(Key::Space) {
            self.shoot(frame);
        }

        // The rain gets heavier as the score grows.
        if frame.chance(0.03 + self.score as f64 / 1500.0) {
            let x = frame.random_decimal(0.0, LAST_X);
            let speed_x = frame.random(-2, 2) as f64;
            self.slimes.push(Thing::new(x, -SIZE, speed_x, 1.5));
        }

        self.move_things();
        self.bump_slimes();
        self.hit_slimes(frame);
        self.target = self.nearest_slime();

        if self.score > self.best {
            self.best = self.score;
            frame.save("best", self.best);
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.picture("comet_sky", 0, 0);
        screen.rect(Rect::new(0, GROUND, 800, 60), Color::DARK_GREEN);
        if let Some(target) = self.target {
            screen.picture_fitted("spark", target.grow(30));
        }
        for slime in &self.slimes {
            screen.picture_centered("slime", slime.rect);
        }
        for star in &self.stars {
            screen.picture_centered("star", star.rect);
        }
        screen.picture_centered("ship", self.ship);

        let scores = format!("Score: {}   Best: {}", self.score, self.best);
        screen.text(scores, 10, 10, 24, Color::WHITE);
        if self.is_over() {
            screen.text_centered("Game over! Enter plays again", 400, 250, 36, Color::WHITE);
        }
    }

    fn watch(&self, watch: &mut Watch) {
        watch.value("score", self.score);
        watch.value("best", self.best);
        watch.value("slimes", self.slimes.len());
        watch.value("stars", self.stars.len());
        watch.value("target_x", self.target.map(|target| target.x));
        watch.value("target_y", self.target.map(|target| target.y));
        watch.value("ship_x", self.ship.x);
        watch.value("game_over", self.is_over());
    }
}

fn main() {
    arcade::run::<Rain>();
}
