//! Where a place in the game's world is in the window.

use crate::values::rect::Rect;
use crate::values::vec2::Vec2;

#[derive(Clone, Copy)]
pub struct Projection {
    /// Where the game's picture is in the window.
    pub shown: Rect,
    /// The window's pixels to one of the game's.
    pub scale: f64,
    /// The place in the world that is at the picture's top-left corner.
    pub camera: Vec2,
}

impl Projection {
    pub fn point(self, in_world: Vec2) -> Vec2 {
        Vec2::new(self.shown.x, self.shown.y) + (in_world - self.camera) * self.scale
    }

    pub fn rect(self, in_world: Rect) -> Rect {
        let corner = self.point(Vec2::new(in_world.x, in_world.y));
        Rect::new(
            corner.x,
            corner.y,
            in_world.width * self.scale,
            in_world.height * self.scale,
        )
    }
}
