//! Comets: turn, thrust and shoot in a space whose edges join. The best pilot's name is kept.
//!
//! This file has the rules of the game. Read it first, and then `body.rs`, which moves things.
//! `ship.rs`, `comet.rs` and `spark.rs` each have one kind of thing. `view.rs` draws them all.

mod body;
mod comet;
mod ship;
mod spark;
mod view;

use arcade::{Color, Flag, Frame, Game, Key, Screen, Watch};
use body::Body;
use comet::{Comet, Size};
use ship::{Ship, Shot};
use spark::Spark;

const FIRST_LIVES: i32 = 3;
const STAR_CHANCE: f64 = 0.12;
const STAR_POINTS: i32 = 250;
/// How long a star stays.
const STAR_FRAMES: i32 = 8 * 60;
/// How long the three shots from a star last.
const POWER_FRAMES: i32 = 8 * 60;
/// How long the game waits after a wave, and after the last crash.
const WAIT_FRAMES: i32 = 90;
const NAME_LETTERS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Title,
    Playing,
    /// The last ship has gone. Keys do nothing yet, since the player is still pressing them.
    Crashed,
    /// The score is the best so far, and the player types a name.
    Naming,
    GameOver,
}

/// A prize that a small comet sometimes leaves behind.
#[derive(Clone)]
struct Star {
    body: Body,
    frames_left: i32,
}

#[derive(Clone)]
struct Comets {
    state: State,
    ship: Ship,
    shots: Vec<Shot>,
    comets: Vec<Comet>,
    stars: Vec<Star>,
    sparks: Vec<Spark>,
    wave: i32,
    lives: i32,
    score: i32,
    best_score: i32,
    best_name: String,
    /// The frames left until the next wave, or until the ending.
    wait: i32,
    /// How hard the picture shakes, in pixels.
    shake: f64,
}

impl Game for Comets {
    const TITLE: &str = "Comets";
    const CONTROLS: &[&str] = &[
        "Left and Right, or A and D: turn",
        "Up or W: thrust",
        "Space: shoot",
        "Space or Enter: start",
    ];
    const FLAGS: &[Flag] = &[Flag::number("wave", 1, 20, "Begin at this wave")];

    fn new(frame: &mut Frame) -> Self {
        let ship = Ship::new();
        let wave = frame.number_flag("wave");
        Self {
            state: State::Title,
            comets: comet::wave(wave, ship.body.place, frame),
            ship,
            shots: Vec::new(),
            stars: Vec::new(),
            sparks: Vec::new(),
            wave,
            lives: FIRST_LIVES,
            score: 0,
            best_score: frame.saved::<i32>("best_score").unwrap_or(0),
            best_name: frame.saved::<String>("best_name").unwrap_or_default(),
            wait: 0,
            shake: 0.0,
        }
    }

    fn update(&mut self, frame: &mut Frame) {
        self.drift();
        let enter = frame.pressed(Key::Enter);
        let button = enter || frame.pressed(Key::Space);
        match self.state {
            State::Title => {
                if button {
                    self.state = State::Playing;
                }
            }
            State::Playing => self.play(frame),
            State::Crashed => {
                if self.wait == 0 {
                    self.finish(frame);
                }
            }
            State::Naming => {
                self.type_name(frame);
                // Save in every frame, and the score is safe even if the player quits now.
                self.save_best(frame);
                if enter {
                    frame.restart();
                }
            }
            State::GameOver => {
                if button {
                    frame.restart();
                }
            }
        }

        match self.state {
            State::Title | State::Playing => frame.play_music("comets_music"),
            State::Crashed | State::Naming | State::GameOver => frame.stop_music(),
        }
    }

    fn draw(&self, screen: &mut Screen) {
        view::draw(self, screen);
    }

    fn watch(&self, watch: &mut Watch) {
        let ship = self.ship.body;
        watch.value("ship_x", ship.place.x);
        watch.value("ship_y", ship.place.y);
        watch.value("speed_x", ship.speed.x);
        watch.value("speed_y", ship.speed.y);
        watch.value("angle", self.ship.angle);
        watch.debug("state", &self.state);
        watch.value("lives", self.lives);
        watch.value("score", self.score);
        watch.value("wave", self.wave);
        watch.value("comets", self.comets.len());
        watch.value("shots", self.shots.len());
        watch.value("sparks", self.sparks.len());
        watch.value("shield", self.ship.shield);
        watch.value("power", self.ship.power);
        watch.value("best_score", self.best_score);
        watch.value("best_name", &self.best_name);

        watch.area("ship", ship.rect());
        ship.watch_motion(watch);
        for comet in &self.comets {
            watch.area("comet", comet.body.rect());
            comet.body.watch_motion(watch);
        }
    }
}

impl Comets {
    fn play(&mut self, frame: &mut Frame) {
        self.ship.steer(frame);
        self.ship.shoot(&mut self.shots, frame);
        self.break_comets(frame);
        self.take_stars(frame);

        let ship = self.ship.body;
        let is_hit = self.comets.iter().any(|comet| comet.body.touches(ship));
        if is_hit && self.ship.shield == 0 {
            self.crash(frame);
        } else if self.comets.is_empty() && self.wait == 0 {
            self.wave += 1;
            self.comets = comet::wave(self.wave, ship.place, frame);
            frame.play("select");
        }
    }

    /// All that moves by itself. It goes on behind the title and the ending too.
    fn drift(&mut self) {
        for comet in &mut self.comets {
            comet.fly();
        }
        for shot in &mut self.shots {
            shot.body.fly();
            shot.frames_left -= 1;
        }
        self.shots.retain(|shot| shot.frames_left > 0);
        for star in &mut self.stars {
            star.body.fly();
            star.frames_left -= 1;
        }
        self.stars.retain(|star| star.frames_left > 0);
        for spark in &mut self.sparks {
            spark.body.fly();
            spark.frames_left -= 1;
        }
        self.sparks.retain(|spark| spark.frames_left > 0);

        self.wait = (self.wait - 1).max(0);
        self.shake *= 0.85;
    }

    fn break_comets(&mut self, frame: &mut Frame) {
        // A list cannot grow while a loop goes through it, so the loop fills a new one.
        let mut comets = Vec::new();
        for comet in self.comets.clone() {
            if self.use_up_shot(comet.body) {
                self.reward(&comet, frame);
                comets.extend(comet.pieces());
            } else {
                comets.push(comet);
            }
        }
        let broke_the_last = comets.is_empty() && !self.comets.is_empty();
        if broke_the_last {
            self.wait = WAIT_FRAMES;
        }
        self.comets = comets;
    }

    /// Removes the first shot that touches the target. Gives false if no shot does.
    fn use_up_shot(&mut self, target: Body) -> bool {
        for index in 0..self.shots.len() {
            if self.shots[index].body.touches(target) {
                self.shots.remove(index);
                return true;
            }
        }
        false
    }

    fn reward(&mut self, comet: &Comet, frame: &mut Frame) {
        self.score += comet.size.points();
        self.shake = comet.body.radius / 8.0;
        let sparks = spark::burst(comet.body, comet.size.color(), frame);
        self.sparks.extend(sparks);
        frame.play("crack");

        if comet.size == Size::Small && frame.chance(STAR_CHANCE) {
            self.stars.push(Star {
                body: Body::new(comet.body.place, comet.body.speed * 0.2, 18.0),
                frames_left: STAR_FRAMES,
            });
        }
    }

    fn take_stars(&mut self, frame: &mut Frame) {
        let ship = self.ship.body;
        for index in 0..self.stars.len() {
            if self.stars[index].body.touches(ship) {
                self.stars.remove(index);
                self.score += STAR_POINTS;
                self.ship.power = POWER_FRAMES;
                self.sparks.extend(spark::burst(ship, Color::GOLD, frame));
                frame.play("coin");
                // The list is shorter now, so one star is enough for this frame.
                return;
            }
        }
    }

    fn crash(&mut self, frame: &mut Frame) {
        for color in [Color::ORANGE, Color::YELLOW, Color::WHITE] {
            let sparks = spark::burst(self.ship.body, color, frame);
            self.sparks.extend(sparks);
        }
        self.shake = 16.0;
        frame.play("explosion");

        self.lives -= 1;
        self.ship = Ship::new();
        if self.lives == 0 {
            self.state = State::Crashed;
            self.wait = WAIT_FRAMES;
        }
    }

    fn finish(&mut self, frame: &mut Frame) {
        if self.score > self.best_score {
            self.state = State::Naming;
            self.best_score = self.score;
            self.best_name = String::new();
            frame.play("win");
        } else {
            self.state = State::GameOver;
        }
    }

    fn type_name(&mut self, frame: &mut Frame) {
        for letter in frame.typed().chars() {
            if self.best_name.chars().count() < NAME_LETTERS {
                self.best_name.push(letter);
            }
        }
        if frame.pressed(Key::Backspace) {
            self.best_name.pop();
        }
    }

    fn save_best(&self, frame: &mut Frame) {
        frame.save("best_score", self.best_score);
        frame.save("best_name", &self.best_name);
    }
}

fn main() {
    arcade::run::<Comets>();
}
