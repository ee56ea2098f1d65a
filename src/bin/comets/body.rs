//! Space, whose edges join, and the round things that fly through it.

use arcade::{Rect, Vec2, Watch};

pub const WIDTH: f64 = 800.0;
pub const HEIGHT: f64 = 600.0;
pub const MIDDLE: Vec2 = Vec2 {
    x: WIDTH / 2.0,
    y: HEIGHT / 2.0,
};

/// What leaves at one edge comes back at the other.
pub fn wrap(place: Vec2) -> Vec2 {
    Vec2::new(place.x.rem_euclid(WIDTH), place.y.rem_euclid(HEIGHT))
}

/// The shortest way from one place to another. It may cross an edge.
fn shortest_way(from: Vec2, to: Vec2) -> Vec2 {
    // Slide all of space until `from` is in the middle. From there, no short way crosses an edge.
    let to_after_sliding = wrap(to - from + MIDDLE);
    to_after_sliding - MIDDLE
}

/// The ship, a comet, a shot, a star and a spark each have one.
#[derive(Clone, Copy)]
pub struct Body {
    /// Where its middle is.
    pub place: Vec2,
    pub speed: Vec2,
    pub radius: f64,
}

impl Body {
    pub fn new(place: Vec2, speed: Vec2, radius: f64) -> Self {
        Self {
            place,
            speed,
            radius,
        }
    }

    pub fn fly(&mut self) {
        self.place = wrap(self.place + self.speed);
    }

    pub fn touches(self, other: Body) -> bool {
        shortest_way(self.place, other.place).length() < self.radius + other.radius
    }

    /// The smallest box that it fits in.
    pub fn rect(self) -> Rect {
        Rect::new(self.place.x, self.place.y, 0, 0).grow(self.radius)
    }

    pub fn watch_motion(self, watch: &mut Watch) {
        watch.motion(self.place.x, self.place.y, self.speed.x, self.speed.y);
    }
}
