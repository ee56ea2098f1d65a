//! Cave Hop: run and jump to the way out, from one sprite sheet and a map of tile numbers.
//!
//! This file has the rules of the game. Read it first, and then `rabbit.rs`, which has the jump.
//! `cave.rs` is the map, and `bat.rs` the bats. `view.rs` draws it all, with `sheet.rs`.

mod bat;
mod cave;
mod rabbit;
mod sheet;
mod view;

use arcade::{Files, Flag, Frame, Game, Key, Rect, Result, Screen, Vec2, Watch};
use bat::Bat;
use cave::{Cave, Cell};
use rabbit::Rabbit;
use sheet::{AIR, DOOR, DUST, GEM, GLITTER, LAMP, LIT_LAMP, MUSHROOM, RABBIT, SPIKES};

// The size of the screen.
const WIDTH: f64 = 320.0;
const HEIGHT: f64 = 180.0;
/// While the rabbit is in this part of the screen, the camera stands still.
const DEAD_ZONE: Rect = Rect::constant(120.0, 50.0, 40.0, 60.0);

// How fast the rabbit bounces up from each.
const MUSHROOM_BOUNCE: f64 = 7.5;
const BAT_BOUNCE: f64 = 5.0;
const HURT_FRAMES: i32 = 30;
const PUFF_FRAMES: i32 = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Title,
    Playing,
    /// Soon the rabbit is back at the last lamp.
    Hurt,
    Won,
}

/// A small cloud of dust or glitter.
#[derive(Clone)]
struct Puff {
    sprite: i32,
    around: Rect,
    age: i32,
}

#[derive(Clone)]
struct CaveHop {
    state: State,
    cave: Cave,
    rabbit: Rabbit,
    bats: Vec<Bat>,
    puffs: Vec<Puff>,
    /// The point of the cave that is at the top-left corner of the screen.
    camera: Vec2,
    /// The tile where the rabbit starts again: the last lamp that it touched.
    home: Rect,
    hurt_frames: i32,
    gems: usize,
    all_gems: usize,
    falls: i32,
    /// The frames played.
    time: i32,
    /// It is kept for the big cave only.
    best_time: Option<i32>,
    is_big_cave: bool,
}

impl Game for CaveHop {
    const TITLE: &str = "Cave Hop";
    // The library wants the two constants from the top of this file as whole numbers.
    const WIDTH: i32 = WIDTH as i32;
    const HEIGHT: i32 = HEIGHT as i32;
    const PIXEL_ART: bool = true;
    const CONTROLS: &[&str] = &[
        "Left and Right, or A and D: run",
        "Space, Up or W: jump; hold it to jump higher",
        "R: start again",
    ];
    const FLAGS: &[Flag] = &[Flag::text_file(
        "level",
        "Play cave_small, or your own CSV file of tile numbers",
    )];

    /// The cave is empty until `load` has read the map.
    fn new(_frame: &mut Frame) -> Self {
        Self {
            state: State::Title,
            cave: Cave::default(),
            rabbit: Rabbit::new(Rect::default()),
            bats: Vec::new(),
            puffs: Vec::new(),
            camera: Vec2::ZERO,
            home: Rect::default(),
            hurt_frames: 0,
            gems: 0,
            all_gems: 0,
            falls: 0,
            time: 0,
            best_time: None,
            is_big_cave: false,
        }
    }

    fn load(&mut self, files: &Files) -> Result<()> {
        if let Some(file) = files.chosen("level") {
            self.cave = Cave::read(&file)?;
        } else {
            self.cave = Cave::read(&files.text("cave_big")?)?;
            self.is_big_cave = true;
        }
        self.all_gems = self.cave.find(GEM).len();
        self.home = self.cave.find(RABBIT)[0].rect();
        self.start_at_home();
        Ok(())
    }

    fn update(&mut self, frame: &mut Frame) {
        for puff in &mut self.puffs {
            puff.age += 1;
        }
        self.puffs.retain(|puff| puff.age < PUFF_FRAMES);

        // At the ending it is Enter, and not Space: a player who is still jumping would skip it.
        let plays_again = self.state == State::Won && frame.pressed(Key::Enter);
        let starts = self.state == State::Title && !frame.presses().is_empty();
        if frame.pressed(Key::R) || plays_again {
            frame.restart();
        } else if starts || self.state == State::Playing {
            self.play(frame);
        } else if self.state == State::Hurt {
            self.recover();
        }

        if self.state == State::Won {
            frame.stop_music();
        } else {
            frame.play_music("cave_music");
        }
    }

    fn draw(&self, screen: &mut Screen) {
        view::draw(self, screen);
    }

    fn watch(&self, watch: &mut Watch) {
        let rabbit = &self.rabbit;
        watch.value("rabbit_x", rabbit.rect.x);
        watch.value("rabbit_y", rabbit.rect.y);
        watch.value("speed_x", rabbit.speed.x);
        watch.value("speed_y", rabbit.speed.y);
        watch.value("on_ground", rabbit.on_ground);
        watch.value("coyote", rabbit.coyote);
        watch.value("jump_wish", rabbit.jump_wish);
        watch.value("camera_x", self.camera.x);
        watch.value("camera_y", self.camera.y);
        watch.debug("state", &self.state);
        watch.value("gems", self.gems);
        watch.value("falls", self.falls);
        watch.value("time", self.time);

        let feet = rabbit.feet();
        watch.motion(feet.x, feet.y, rabbit.speed.x, rabbit.speed.y);
        watch.area("rabbit", rabbit.rect);
        for bat in &self.bats {
            watch.area("bat", bat.rect());
        }
    }
}

impl CaveHop {
    fn start_at_home(&mut self) {
        self.rabbit = Rabbit::new(self.home);
        self.bats = bat::all_in(&self.cave);
        self.follow_rabbit();
    }

    fn play(&mut self, frame: &mut Frame) {
        self.state = State::Playing;
        self.time += 1;
        let was_falling = self.rabbit.speed.y > 2.0;
        self.rabbit.update(&self.cave, frame);
        if was_falling && self.rabbit.on_ground {
            self.puff(DUST, self.rabbit.feet());
            frame.play("land");
        }
        self.meet_bats(frame);
        self.touch_tiles(frame);
        self.follow_rabbit();
    }

    fn follow_rabbit(&mut self) {
        let x = self.rabbit.rect.center_x();
        let y = self.rabbit.rect.center_y();
        // The rabbit's place on the screen is its place in the cave, less the camera. So the camera
        // moves only as far as it must, to keep that place inside the dead zone.
        self.camera.x = self.camera.x.clamp(x - DEAD_ZONE.right(), x - DEAD_ZONE.x);
        self.camera.y = self.camera.y.clamp(y - DEAD_ZONE.bottom(), y - DEAD_ZONE.y);

        // Show nothing that is outside the cave. `clamp` would panic in a cave that is smaller than
        // the screen, so this uses `min` and then `max`.
        self.camera.x = self.camera.x.min(self.cave.width() - WIDTH).max(0.0);
        self.camera.y = self.camera.y.min(self.cave.height() - HEIGHT).max(0.0);
    }

    fn touch_tiles(&mut self, frame: &mut Frame) {
        for cell in cave::cells_under(self.rabbit.rect) {
            match self.cave.tile(cell) {
                SPIKES => self.touch_spikes(cell, frame),
                MUSHROOM => self.touch_mushroom(cell, frame),
                GEM => self.take_gem(cell, frame),
                LAMP => self.light_lamp(cell, frame),
                DOOR => self.win(frame),
                _ => {}
            }
        }
    }

    fn touch_spikes(&mut self, cell: Cell, frame: &mut Frame) {
        if self.rabbit.rect.overlaps(cell.low_part()) {
            self.hurt(frame);
        }
    }

    fn touch_mushroom(&mut self, cell: Cell, frame: &mut Frame) {
        if self.rabbit.rect.overlaps(cell.low_part()) {
            self.rabbit.bounce(MUSHROOM_BOUNCE);
            self.puff(DUST, cell.rect());
            frame.play("boing");
        }
    }

    fn take_gem(&mut self, cell: Cell, frame: &mut Frame) {
        self.cave.set(cell, AIR);
        self.gems += 1;
        self.puff(GLITTER, cell.rect());
        frame.play("coin");
    }

    fn light_lamp(&mut self, cell: Cell, frame: &mut Frame) {
        self.cave.set(cell, LIT_LAMP);
        self.home = cell.rect();
        self.puff(GLITTER, cell.rect());
        frame.play("unlock");
    }

    fn meet_bats(&mut self, frame: &mut Frame) {
        for bat in &mut self.bats {
            bat.age += 1;
        }
        for index in 0..self.bats.len() {
            if self.bats[index].rect().overlaps(self.rabbit.rect) {
                self.hit_bat(index, frame);
                // The list may be shorter now, so one bat is enough for this frame.
                return;
            }
        }
    }

    fn hit_bat(&mut self, index: usize, frame: &mut Frame) {
        // A rabbit that is coming down wins.
        if self.rabbit.speed.y > 0.0 {
            let bat = self.bats.remove(index);
            self.rabbit.bounce(BAT_BOUNCE);
            self.puff(DUST, bat.rect());
            frame.play("hit");
        } else {
            self.hurt(frame);
        }
    }

    fn hurt(&mut self, frame: &mut Frame) {
        // Two spikes at once are still one fall.
        if self.state == State::Playing {
            self.state = State::Hurt;
            self.hurt_frames = HURT_FRAMES;
            self.falls += 1;
            frame.play("hurt");
        }
    }

    fn recover(&mut self) {
        self.time += 1;
        self.hurt_frames -= 1;
        if self.hurt_frames == 0 {
            self.state = State::Playing;
            self.start_at_home();
            self.puff(GLITTER, self.home);
        }
    }

    fn win(&mut self, frame: &mut Frame) {
        self.state = State::Won;
        frame.play("win");
        if self.is_big_cave {
            let old_best = frame.saved::<i32>("best_time").unwrap_or(self.time);
            let best = old_best.min(self.time);
            self.best_time = Some(best);
            frame.save("best_time", best);
        }
    }

    fn puff(&mut self, sprite: i32, around: Rect) {
        self.puffs.push(Puff {
            sprite,
            around,
            age: 0,
        });
    }
}

fn main() {
    arcade::run::<CaveHop>();
}
