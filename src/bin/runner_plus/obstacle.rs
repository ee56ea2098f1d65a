//! What comes toward the robot.

use crate::{Runner, on_screen};
use arcade::{Frame, Game, Rect};

/// Birds fly this high: too low to run under, but high enough to duck under.
const FLYING_HEIGHT: f64 = 75.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Boulder,
    Totem,
    Flyer,
    /// Too tall for a tap: hold the jump.
    Tower,
    /// Three flyers, one above another. Too tall for any jump: duck.
    Flock,
}

#[derive(Clone)]
pub struct Obstacle {
    pub kind: Kind,
    pub x: f64,
}

impl Obstacle {
    /// The hard kinds wait until the player has had time to learn the easy ones.
    pub fn new(level: i32, frame: &mut Frame) -> Self {
        let mut kinds = vec![Kind::Boulder, Kind::Totem, Kind::Flyer];
        if level >= 1 {
            kinds.push(Kind::Tower);
        }
        if level >= 2 {
            kinds.push(Kind::Flock);
        }
        Self {
            kind: frame.pick(&kinds).unwrap_or(Kind::Boulder),
            x: f64::from(Runner::WIDTH),
        }
    }

    pub fn rect(&self) -> Rect {
        let (y, width, height) = match self.kind {
            Kind::Boulder => (0.0, 80.0, 80.0),
            Kind::Totem => (0.0, 70.0, 130.0),
            Kind::Flyer => (FLYING_HEIGHT, 110.0, 70.0),
            Kind::Tower => (0.0, 132.0, 165.0),
            Kind::Flock => (FLYING_HEIGHT, 110.0, 240.0),
        };
        on_screen(self.x, y, width, height)
    }

    /// A coin shows a good way past: under the birds, or high over all else.
    pub fn coin(&self) -> Rect {
        let y = match self.kind {
            Kind::Flyer | Kind::Flock => 16.0,
            Kind::Boulder | Kind::Totem | Kind::Tower => 310.0,
        };
        on_screen(self.rect().center_x() - 24.0, y, 48.0, 48.0)
    }
}
