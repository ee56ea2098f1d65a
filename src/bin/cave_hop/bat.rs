//! Bats. Each flies to and fro around its tile, and takes no notice of the rabbit.

use crate::cave::Cave;
use crate::sheet::BAT;
use arcade::{Rect, Vec2};

/// How far it flies to each side of its tile.
const REACH: f64 = 24.0;

#[derive(Clone)]
pub struct Bat {
    tile: Rect,
    pub age: i32,
}

impl Bat {
    pub fn rect(&self) -> Rect {
        // As an angle goes round, its x swings smoothly from 1 to -1 and back.
        let swing = Vec2::from_angle(self.age * 2).x;
        let mut rect = self.tile.shrink(4);
        rect.x += swing * REACH;
        rect
    }
}

/// One bat for each bat tile of the map.
pub fn all_in(cave: &Cave) -> Vec<Bat> {
    let mut bats = Vec::new();
    for cell in cave.find(BAT) {
        let tile = cell.rect();
        bats.push(Bat { tile, age: 0 });
    }
    bats
}
