//! Sparks. They change nothing in the game, but they make a hit feel like one.

use crate::body::Body;
use arcade::{Color, Frame, Vec2};

const SPARK_FRAMES: i32 = 40;

#[derive(Clone)]
pub struct Spark {
    pub body: Body,
    color: Color,
    pub frames_left: i32,
}

impl Spark {
    /// Its colour, which is more see-through in each frame.
    pub fn tint(&self) -> Color {
        let alpha = 255 * self.frames_left / SPARK_FRAMES;
        self.color.with_alpha(alpha as u8)
    }
}

/// Sparks that fly out of something, in every direction.
pub fn burst(from: Body, color: Color, frame: &mut Frame) -> Vec<Spark> {
    let mut sparks = Vec::new();
    for _ in 0..16 {
        let direction = Vec2::from_angle(frame.random(0, 359));
        let place = from.place + direction * from.radius / 2.0;
        let speed = direction * frame.random_decimal(0.5, 3.5);
        sparks.push(Spark {
            body: Body::new(place, speed, 0.0),
            color,
            frames_left: SPARK_FRAMES,
        });
    }
    sparks
}
