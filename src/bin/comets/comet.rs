//! The comets: where they start, and how they split.

use crate::body::{self, Body};
use arcade::{Color, Frame, Vec2};

/// The two pieces leave this many degrees to each side of the old way.
const SPLIT_ANGLE: f64 = 40.0;
const SPEED_UP: f64 = 1.4;
/// A new comet is this far from the ship, so that the player has time to see it.
const FAIR_DISTANCE: f64 = 280.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    Big,
    Middle,
    Small,
}

impl Size {
    fn radius(self) -> f64 {
        match self {
            Size::Big => 46.0,
            Size::Middle => 26.0,
            Size::Small => 15.0,
        }
    }

    pub fn points(self) -> i32 {
        match self {
            Size::Big => 20,
            Size::Middle => 50,
            Size::Small => 100,
        }
    }

    pub fn color(self) -> Color {
        match self {
            Size::Big => Color::SKY_BLUE,
            Size::Middle => Color::rgb(190, 160, 255),
            Size::Small => Color::PINK,
        }
    }
}

#[derive(Clone)]
pub struct Comet {
    pub body: Body,
    pub size: Size,
    /// How far its picture has turned, in degrees.
    pub angle: f64,
}

impl Comet {
    fn new(size: Size, place: Vec2, speed: Vec2) -> Self {
        Self {
            body: Body::new(place, speed, size.radius()),
            size,
            angle: 0.0,
        }
    }

    /// It rolls as a wheel does: the faster it goes to the right, the faster it turns.
    pub fn fly(&mut self) {
        self.body.fly();
        self.angle += self.body.speed.x;
    }

    /// What is left when a shot hits it.
    pub fn pieces(&self) -> Vec<Comet> {
        let size = match self.size {
            Size::Big => Size::Middle,
            Size::Middle => Size::Small,
            Size::Small => return Vec::new(),
        };
        let speed = self.body.speed * SPEED_UP;
        vec![
            Comet::new(size, self.body.place, speed.rotated(-SPLIT_ANGLE)),
            Comet::new(size, self.body.place, speed.rotated(SPLIT_ANGLE)),
        ]
    }
}

/// Each wave has one more comet than the last, and they are a little faster.
pub fn wave(number: i32, ship: Vec2, frame: &mut Frame) -> Vec<Comet> {
    let how_many = number + 2;
    let mut comets = Vec::new();
    for _ in 0..how_many {
        let away = Vec2::from_angle(frame.random(0, 359)) * FAIR_DISTANCE;
        let pace = frame.random_decimal(0.6, 1.1) + 0.08 * f64::from(number);
        let speed = Vec2::from_angle(frame.random(0, 359)) * pace;
        comets.push(Comet::new(Size::Big, body::wrap(ship + away), speed));
    }
    comets
}
