//! The rabbit: running, landing, and a jump that forgives.

use crate::cave::Cave;
use arcade::{Frame, Key, Rect, Vec2};

// The size of the rabbit's box.
const WIDTH: f64 = 10.0;
const HEIGHT: f64 = 13.0;

const RUN_SPEED: f64 = 1.75;
/// The most that the running speed changes in a frame.
const GRIP: f64 = 0.25;
const JUMP_SPEED: f64 = 5.25;
const GRAVITY: f64 = 0.25;
/// Let go of the key, and the jump slows to this.
const HOP_SPEED: f64 = 2.0;
// Any faster than a tile a frame, and the rabbit could fall through a floor.
const TOP_FALL: f64 = 6.0;

/// People press a little late, so the rabbit can still jump just after it runs off an edge.
/// Game makers call this "coyote time".
const COYOTE_FRAMES: i32 = 6;
/// People press a little early too, so a press counts for this many frames.
const JUMP_MEMORY: i32 = 6;

const JUMP_KEYS: [Key; 3] = [Key::Space, Key::Up, Key::W];

#[derive(Clone)]
pub struct Rabbit {
    pub rect: Rect,
    /// Here y grows downward, so a jump has a speed below zero.
    pub speed: Vec2,
    pub on_ground: bool,
    pub faces_left: bool,
    /// For how many more frames it may jump.
    pub coyote: i32,
    /// For how many more frames the last press of a jump key counts.
    pub jump_wish: i32,
    /// Its own legs sent it up, and not a mushroom or a bat.
    jumped: bool,
}

impl Rabbit {
    /// It stands in the middle of this tile's floor.
    pub fn new(tile: Rect) -> Self {
        let x = tile.center_x() - WIDTH / 2.0;
        let y = tile.bottom() - HEIGHT;
        Self {
            rect: Rect::new(x, y, WIDTH, HEIGHT),
            speed: Vec2::ZERO,
            on_ground: true,
            faces_left: false,
            coyote: 0,
            jump_wish: 0,
            jumped: false,
        }
    }

    pub fn feet(&self) -> Rect {
        Rect::new(self.rect.center_x(), self.rect.bottom(), 0, 0)
    }

    pub fn update(&mut self, cave: &Cave, frame: &mut Frame) {
        let jump_speed = frame.tune("jump", JUMP_SPEED, 2.0..=9.0);
        let gravity = frame.tune("gravity", GRAVITY, 0.1..=0.6);

        self.run(frame);
        self.speed.y = (self.speed.y + gravity).min(TOP_FALL);
        self.jump(jump_speed, frame);
        self.move_across(cave);
        self.move_up_or_down(cave);
    }

    pub fn bounce(&mut self, speed: f64) {
        self.speed.y = -speed;
        self.on_ground = false;
        self.coyote = 0;
        self.jumped = false;
    }

    fn run(&mut self, frame: &mut Frame) {
        let mut wanted = 0.0;
        if frame.held(Key::Left) || frame.held(Key::A) {
            wanted -= RUN_SPEED;
            self.faces_left = true;
        }
        if frame.held(Key::Right) || frame.held(Key::D) {
            wanted += RUN_SPEED;
            self.faces_left = false;
        }
        self.speed.x += (wanted - self.speed.x).clamp(-GRIP, GRIP);
    }

    fn jump(&mut self, jump_speed: f64, frame: &mut Frame) {
        let pressed = JUMP_KEYS.iter().any(|&key| frame.pressed(key));
        let held = JUMP_KEYS.iter().any(|&key| frame.held(key));

        if self.on_ground {
            self.coyote = COYOTE_FRAMES;
        } else if self.coyote > 0 {
            self.coyote -= 1;
        }

        if pressed {
            self.jump_wish = JUMP_MEMORY;
        } else if self.jump_wish > 0 {
            self.jump_wish -= 1;
        }

        if self.jump_wish > 0 && self.coyote > 0 {
            self.speed.y = -jump_speed;
            self.jumped = true;
            self.coyote = 0;
            self.jump_wish = 0;
            frame.play("jump");
        } else if self.jumped && !held {
            self.speed.y = self.speed.y.max(-HOP_SPEED);
        }
    }

    fn move_across(&mut self, cave: &Cave) {
        self.rect.x += self.speed.x;
        if let Some(rock) = cave.rock_in(self.rect) {
            if self.speed.x > 0.0 {
                self.rect.x = rock.x - WIDTH;
            } else {
                self.rect.x = rock.right();
            }
            self.speed.x = 0.0;
        }
    }

    fn move_up_or_down(&mut self, cave: &Cave) {
        self.rect.y += self.speed.y;
        self.on_ground = false;
        if let Some(rock) = cave.rock_in(self.rect) {
            if self.speed.y > 0.0 {
                self.rect.y = rock.y - HEIGHT;
                self.on_ground = true;
            } else {
                self.rect.y = rock.bottom();
            }
            self.speed.y = 0.0;
        }
    }
}
