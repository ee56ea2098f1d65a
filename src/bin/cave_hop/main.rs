//! Cave Hop: run and jump to the way out, from one sprite sheet and a map of tile numbers.

mod bat;
mod cave;
mod rabbit;
mod sheet;
mod view;

use arcade::{Files, Flag, Frame, Game, Key, Rect, Result, Screen, Vec2, Watch};
use bat::Bat;
use cave::Cave;
use rabbit::Rabbit;
use sheet::{AIR, DOOR, DUST, GEM, GLITTER, LAMP, LIT_LAMP, MUSHROOM, RABBIT, SPIKES};

const WIDTH: f64 = 320.0;
const HEIGHT: f64 = 180.0;
/// The part of the screen in which the rabbit can move with no move of the camera.
const ROOM: Rect = Rect::constant(120.0, 50.0, 40.0, 60.0);

const MUSHROOM_SPEED: f64 = 7.5;
const BAT_SPEED: f64 = 5.0;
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
    /// The frames played. The best time is kept for the big cave only.
    time: i32,
    best_time: Option<i32>,
    is_big_cave: bool,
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
        let (x, y) = (self.rabbit.rect.center_x(), self.rabbit.rect.center_y());
        self.camera.x = self.camera.x.clamp(x - ROOM.right(), x - ROOM.x);
        self.camera.y = self.camera.y.clamp(y - ROOM.bottom(), y - ROOM.y);

        // Show nothing that is outside the cave.
        self.camera.x = self.camera.x.min(self.cave.width() - WIDTH).max(0.0);
        self.camera.y = self.camera.y.min(self.cave.height() - HEIGHT).max(0.0);
    }

    fn touch_tiles(&mut self, frame: &mut Frame) {
        let rabbit = self.rabbit.rect;
        for cell in cave::cells_under(rabbit) {
            match self.cave.tile(cell) {
                SPIKES if rabbit.overlaps(cell.low_part()) => self.hurt(frame),
                MUSHROOM if rabbit.overlaps(cell.low_part()) => {
                    self.rabbit.bounce(MUSHROOM_SPEED);
                    self.puff(DUST, cell.rect());
                    frame.play("boing");
                }
                GEM => {
                    self.cave.set(cell, AIR);
                    self.gems += 1;
                    self.puff(GLITTER, cell.rect());
                    frame.play("coin");
                }
                LAMP => {
                    self.cave.set(cell, LIT_LAMP);
                    self.home = cell.rect();
                    self.puff(GLITTER, cell.rect());
                    frame.play("unlock");
                }
                DOOR => self.win(frame),
                _ => {}
            }
        }
    }

    fn meet_bats(&mut self, frame: &mut Frame) {
        for bat in &mut self.bats {
            bat.age += 1;
        }
        let rabbit = self.rabbit.rect;
        if let Some(index) = self.bats.iter().position(|bat| bat.rect().overlaps(rabbit)) {
            // A rabbit that is coming down wins.
            if self.rabbit.speed.y > 0.0 {
                let bat = self.bats.remove(index);
                self.rabbit.bounce(BAT_SPEED);
                self.puff(DUST, bat.rect());
                frame.play("hit");
            } else {
                self.hurt(frame);
            }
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
            let best = frame.saved::<i32>("best_time").unwrap_or(self.time);
            self.best_time = Some(best.min(self.time));
            frame.save("best_time", best.min(self.time));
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

impl Game for CaveHop {
    const TITLE: &str = "Cave Hop";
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

        match self.state {
            _ if frame.pressed(Key::R) => frame.restart(),
            State::Title if frame.presses().is_empty() => {}
            State::Title | State::Playing => self.play(frame),
            State::Hurt => self.recover(),
            // Not Space: a player who is still jumping would skip the ending.
            State::Won if frame.pressed(Key::Enter) => frame.restart(),
            State::Won => {}
        }

        match self.state {
            State::Title | State::Playing | State::Hurt => frame.play_music("cave_music"),
            State::Won => frame.stop_music(),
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

fn main() {
    arcade::run::<CaveHop>();
}
