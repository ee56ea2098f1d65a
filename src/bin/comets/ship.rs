//! The ship: turning, thrust and shots.

use crate::body::{Body, MIDDLE};
use arcade::{Frame, Key, Vec2};

/// Degrees a frame.
const TURN: f64 = 4.0;
/// The speed that the engine adds in each frame.
const THRUST: f64 = 0.2;
/// The part of its speed that the ship keeps in each frame.
const GLIDE: f64 = 0.98;
const SHIELD_FRAMES: i32 = 150;

const SHOT_SPEED: f64 = 9.0;
const SHOT_FRAMES: i32 = 42;
const RELOAD_FRAMES: i32 = 13;

#[derive(Clone)]
pub struct Shot {
    pub body: Body,
    pub frames_left: i32,
}

#[derive(Clone)]
pub struct Ship {
    pub body: Body,
    /// Where the nose points, in degrees: 0 is right, 90 is down and -90 is up.
    pub angle: f64,
    pub engine_on: bool,
    /// For how many more frames no comet can hurt it.
    pub shield: i32,
    /// For how many more frames it fires three shots at once.
    pub power: i32,
    reload: i32,
}

impl Ship {
    pub fn new() -> Self {
        Self {
            body: Body::new(MIDDLE, Vec2::ZERO, 13.0),
            angle: -90.0,
            engine_on: false,
            shield: SHIELD_FRAMES,
            power: 0,
            reload: 0,
        }
    }

    pub fn steer(&mut self, frame: &mut Frame) {
        let left = frame.held(Key::Left) || frame.held(Key::A);
        let right = frame.held(Key::Right) || frame.held(Key::D);
        self.engine_on = frame.held(Key::Up) || frame.held(Key::W);

        if left {
            self.angle -= TURN;
        }
        if right {
            self.angle += TURN;
        }

        if self.engine_on {
            self.body.speed += Vec2::from_angle(self.angle) * THRUST;
        }
        self.body.speed *= GLIDE;
        self.body.fly();
        self.shield = (self.shield - 1).max(0);
    }

    pub fn shoot(&mut self, shots: &mut Vec<Shot>, frame: &mut Frame) {
        self.power = (self.power - 1).max(0);
        self.reload = (self.reload - 1).max(0);
        let trigger = frame.held(Key::Space) || frame.pressed(Key::Space);
        if trigger && self.reload == 0 {
            shots.push(self.shot(self.angle));
            if self.power > 0 {
                shots.push(self.shot(self.angle - 12.0));
                shots.push(self.shot(self.angle + 12.0));
            }
            self.reload = RELOAD_FRAMES;
            frame.play("shoot");
        }
    }

    fn shot(&self, angle: f64) -> Shot {
        let direction = Vec2::from_angle(angle);
        let nose = self.body.place + direction * 20.0;
        // A shot has the ship's speed too, or a fast ship would overtake it.
        let speed = self.body.speed + direction * SHOT_SPEED;
        Shot {
            body: Body::new(nose, speed, 5.0),
            frames_left: SHOT_FRAMES,
        }
    }
}
