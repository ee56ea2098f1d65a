//! The robot: running, jumping and ducking.

use crate::on_screen;
use arcade::{Frame, Key, Rect};

const CENTER_X: f64 = 200.0;
const JUMP_SPEED: f64 = 20.0;

// Gravity is the speed that the robot loses in each frame.
const GRAVITY: f64 = 1.5;
const HELD_GRAVITY: f64 = 0.75;
const DIVE_GRAVITY: f64 = 4.0;

/// People often press a little before they land, so a press counts for this many frames.
const JUMP_MEMORY: i32 = 6;

const JUMP_KEYS: [Key; 3] = [Key::Space, Key::Up, Key::W];
const DUCK_KEYS: [Key; 2] = [Key::Down, Key::S];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pose {
    Running,
    Jumping,
    Ducking,
}

#[derive(Clone)]
pub struct Player {
    pub pose: Pose,
    /// The height of the feet above the ground.
    pub y: f64,
    pub speed_y: f64,
    /// For how many more frames the last press of a jump key counts.
    jump_wish: i32,
}

impl Player {
    pub fn new() -> Self {
        Self {
            pose: Pose::Running,
            y: 0.0,
            speed_y: 0.0,
            jump_wish: 0,
        }
    }

    pub fn rect(&self) -> Rect {
        let (width, height) = match self.pose {
            Pose::Running | Pose::Jumping => (80.0, 120.0),
            Pose::Ducking => (110.0, 70.0),
        };
        on_screen(CENTER_X - width / 2.0, self.y, width, height)
    }

    pub fn update(&mut self, frame: &mut Frame) {
        self.jump_wish = (self.jump_wish - 1).max(0);
        if JUMP_KEYS.iter().any(|&key| frame.pressed(key)) {
            self.jump_wish = JUMP_MEMORY;
        }
        let jump_held = JUMP_KEYS.iter().any(|&key| frame.held(key));
        let duck_held = DUCK_KEYS.iter().any(|&key| frame.held(key));

        match self.pose {
            Pose::Running | Pose::Ducking if self.jump_wish > 0 => self.jump(frame),
            Pose::Running if duck_held => self.pose = Pose::Ducking,
            Pose::Ducking if !duck_held => self.pose = Pose::Running,
            _ => {}
        }
        if self.pose == Pose::Jumping {
            self.fly(jump_held, duck_held, frame);
        }
    }

    fn jump(&mut self, frame: &mut Frame) {
        self.pose = Pose::Jumping;
        self.speed_y = JUMP_SPEED;
        self.jump_wish = 0;
        frame.play("jump");
    }

    fn fly(&mut self, jump_held: bool, duck_held: bool, frame: &mut Frame) {
        let gravity = if duck_held {
            DIVE_GRAVITY
        } else if jump_held && self.speed_y > 0.0 {
            HELD_GRAVITY
        } else {
            GRAVITY
        };
        self.speed_y -= gravity;
        self.y += self.speed_y;

        if self.y <= 0.0 {
            self.y = 0.0;
            self.speed_y = 0.0;
            self.pose = if duck_held {
                Pose::Ducking
            } else {
                Pose::Running
            };
            frame.play("land");
        }
    }
}
