//! Shoot the falling rocks. It shows the recipes for shooting, timers and removing enemies.

use arcade::{Color, Frame, Game, Key, Rect, Screen, Watch};

const SHIP_SPEED: f64 = 6.0;
const LASER_SPEED: f64 = 12.0;
const ROCK_SPEED: f64 = 2.0;
const RELOAD_FRAMES: i32 = 15;
const FRAMES_PER_ROCK: i32 = 45;
const PUFF_FRAMES: i32 = 20;

#[derive(Clone)]
struct Rock {
    rect: Rect,
    alive: bool,
}

#[derive(Clone)]
struct Puff {
    rect: Rect,
    age: i32,
}

#[derive(Clone)]
struct SpaceRocks {
    ship: Rect,
    lasers: Vec<Rect>,
    reload: i32,
    rocks: Vec<Rock>,
    rock_timer: i32,
    puffs: Vec<Puff>,
    score: i32,
}

impl SpaceRocks {
    fn steer(&mut self, frame: &mut Frame) {
        if frame.held(Key::Left) {
            self.ship.x -= SHIP_SPEED;
        }
        if frame.held(Key::Right) {
            self.ship.x += SHIP_SPEED;
        }
        self.ship.x = self.ship.x.clamp(0.0, Self::WIDTH as f64 - self.ship.width);
    }

    fn shoot(&mut self, frame: &mut Frame) {
        if self.reload > 0 {
            self.reload -= 1;
        }
        if frame.held(Key::Space) && self.reload == 0 {
            let x = self.ship.center_x() - 4.0;
            self.lasers.push(Rect::new(x, self.ship.y, 8, 24));
            self.reload = RELOAD_FRAMES;
            frame.play("shoot");
        }

        for laser in &mut self.lasers {
            laser.y -= LASER_SPEED;
        }
        self.lasers.retain(|laser| laser.bottom() > 0.0);
    }

    fn drop_rocks(&mut self, frame: &mut Frame) {
        self.rock_timer += 1;
        if self.rock_timer == FRAMES_PER_ROCK {
            self.rock_timer = 0;
            let x = frame.random(0, Self::WIDTH - 70);
            let rect = Rect::new(x, -70, 70, 70);
            self.rocks.push(Rock { rect, alive: true });
        }

        for rock in &mut self.rocks {
            rock.rect.y += ROCK_SPEED;
            if rock.rect.y > Self::HEIGHT as f64 {
                rock.alive = false;
            }
        }
    }

    fn hit_rocks(&mut self, frame: &mut Frame) {
        for rock in &mut self.rocks {
            let rect = rock.rect;
            let hit = self.lasers.iter().position(|laser| laser.overlaps(rect));
            if let Some(index) = hit {
                self.lasers.remove(index);
                rock.alive = false;
                self.score += 1;
                self.puffs.push(Puff { rect, age: 0 });
                frame.play("explosion");
            }
        }
        self.rocks.retain(|rock| rock.alive);
    }

    fn age_puffs(&mut self) {
        for puff in &mut self.puffs {
            puff.age += 1;
        }
        self.puffs.retain(|puff| puff.age < PUFF_FRAMES);
    }
}

impl Game for SpaceRocks {
    const TITLE: &str = "Space Rocks";
    const CONTROLS: &[&str] = &["Left and Right: fly", "Space: shoot"];

    fn new(_frame: &mut Frame) -> Self {
        Self {
            ship: Rect::new(368, 520, 64, 64),
            lasers: Vec::new(),
            reload: 0,
            rocks: Vec::new(),
            rock_timer: 0,
            puffs: Vec::new(),
            score: 0,
        }
    }

    fn update(&mut self, frame: &mut Frame) {
        self.steer(frame);
        self.shoot(frame);
        self.drop_rocks(frame);
        self.hit_rocks(frame);
        self.age_puffs();
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(Color::rgb(20, 18, 50));
        for &laser in &self.lasers {
            screen.picture_fitted("laser", laser);
        }
        for rock in &self.rocks {
            screen.picture_fitted("asteroid", rock.rect);
        }
        for puff in &self.puffs {
            screen.picture_fitted("puff", puff.rect.shrink(puff.age));
        }
        screen.picture_fitted("ship", self.ship);
        screen.text(format!("Score: {}", self.score), 10, 10, 28, Color::WHITE);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.value("ship_x", self.ship.x);
        watch.value("lasers", self.lasers.len());
        watch.value("reload", self.reload);
        watch.value("rocks", self.rocks.len());
        watch.value("puffs", self.puffs.len());
        watch.value("score", self.score);
        for rock in &self.rocks {
            watch.area("rock", rock.rect);
        }
    }
}

fn main() {
    arcade::run::<SpaceRocks>();
}

#[test]
fn rocks_come_on_time_and_do_not_pile_up() {
    let mut test = arcade::Test::<SpaceRocks>::new(2);
    for (frames, rocks) in [(44, 0), (1, 1), (44, 1), (1, 2), (4500, 8)] {
        test.step(frames);
        assert_eq!(test.game().rocks.len(), rocks);
    }
    assert_eq!(test.game().score, 0);
}

#[test]
fn the_ship_stays_in_the_window() {
    let mut test = arcade::Test::<SpaceRocks>::new(1);
    test.press(Key::Left);
    test.step(600);
    assert_eq!(test.game().ship.x, 0.0);
}
