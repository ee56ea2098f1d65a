//! The knight: his feet, his sword and his hearts.

use crate::grid::{BODY_SIZE, COLUMNS, Cell, Heading, ROWS, TILE};
use arcade::{Frame, Key, Rect};

pub const MOST_HEARTS: i32 = 3;
pub const SAFE_FRAMES: i32 = 90;
const SPEED: f64 = 3.0;

// A swing cuts at first. For the rest of its time, the knight is open to attack.
const SWING_FRAMES: i32 = 22;
const CUTTING_FRAMES: i32 = 10;
const SWORD_LENGTH: i32 = 34;

/// Which way two opposite keys point: -1, 0 or 1. If both are held, forward wins.
fn direction(back: bool, forward: bool) -> f64 {
    match (back, forward) {
        (_, true) => 1.0,
        (true, false) => -1.0,
        (false, false) => 0.0,
    }
}

#[derive(Clone)]
pub struct Knight {
    pub rect: Rect,
    pub speed_x: f64,
    pub speed_y: f64,
    pub facing: Heading,
    pub hearts: i32,
    /// The frames left in which nothing can hurt him.
    pub safe: i32,
    /// The frames left until he can swing again.
    pub swing: i32,
}

impl Knight {
    pub fn new(start: Cell, hearts: i32) -> Self {
        Self {
            rect: start.body(),
            speed_x: 0.0,
            speed_y: 0.0,
            facing: Heading::Right,
            hearts,
            safe: 0,
            swing: 0,
        }
    }

    pub fn update(&mut self, blocks: &[Rect], frame: &mut Frame) {
        self.steer(frame);
        self.walk(blocks);

        self.safe = (self.safe - 1).max(0);
        self.swing = (self.swing - 1).max(0);
        if frame.pressed(Key::Space) && self.swing == 0 {
            self.swing = SWING_FRAMES;
            frame.play("swing");
        }
    }

    /// The box that the sword cuts, if it is cutting now.
    pub fn blade(&self) -> Option<Rect> {
        if self.swing <= SWING_FRAMES - CUTTING_FRAMES {
            return None;
        }
        let (x, y) = self.facing.step();
        let mut blade = self.rect.grow(8);
        blade.x += f64::from(x * SWORD_LENGTH);
        blade.y += f64::from(y * SWORD_LENGTH);
        Some(blade)
    }

    pub fn hurt(&mut self, frame: &mut Frame) {
        // A monster touches him for many frames, and must not take a heart in each one.
        if self.safe == 0 {
            self.hearts -= 1;
            self.safe = SAFE_FRAMES;
            frame.play("hurt");
        }
    }

    fn steer(&mut self, frame: &Frame) {
        let left = frame.held(Key::Left) || frame.held(Key::A);
        let right = frame.held(Key::Right) || frame.held(Key::D);
        let up = frame.held(Key::Up) || frame.held(Key::W);
        let down = frame.held(Key::Down) || frame.held(Key::S);
        self.speed_x = direction(left, right) * SPEED;
        self.speed_y = direction(up, down) * SPEED;

        if right {
            self.facing = Heading::Right;
        } else if left {
            self.facing = Heading::Left;
        } else if down {
            self.facing = Heading::Down;
        } else if up {
            self.facing = Heading::Up;
        }
    }

    /// Moves along one axis at a time, so that the knight slides along a wall.
    fn walk(&mut self, blocks: &[Rect]) {
        self.rect.x += self.speed_x;
        for &block in blocks {
            if self.rect.overlaps(block) {
                if self.speed_x > 0.0 {
                    self.rect.x = block.x - BODY_SIZE;
                } else {
                    self.rect.x = block.right();
                }
            }
        }

        self.rect.y += self.speed_y;
        for &block in blocks {
            if self.rect.overlaps(block) {
                if self.speed_y > 0.0 {
                    self.rect.y = block.y - BODY_SIZE;
                } else {
                    self.rect.y = block.bottom();
                }
            }
        }

        let (width, height) = (f64::from(COLUMNS) * TILE, f64::from(ROWS) * TILE);
        self.rect.x = self.rect.x.clamp(0.0, width - BODY_SIZE);
        self.rect.y = self.rect.y.clamp(0.0, height - BODY_SIZE);
    }
}
