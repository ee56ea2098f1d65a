//! The tiles of a room, and how to find a way across them.

use arcade::Rect;
use std::collections::{HashMap, VecDeque};

pub const COLUMNS: i32 = 14;
pub const ROWS: i32 = 10;
pub const TILE: f64 = 48.0;
/// The size of the knight, the monsters and the things that lie on the floor.
pub const BODY_SIZE: f64 = 32.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heading {
    Left,
    Right,
    Up,
    Down,
}

impl Heading {
    pub const ALL: [Heading; 4] = [Heading::Left, Heading::Right, Heading::Up, Heading::Down];

    /// How x and y change in one step this way.
    pub fn step(self) -> (i32, i32) {
        match self {
            Heading::Left => (-1, 0),
            Heading::Right => (1, 0),
            Heading::Up => (0, -1),
            Heading::Down => (0, 1),
        }
    }

    pub fn opposite(self) -> Heading {
        match self {
            Heading::Left => Heading::Right,
            Heading::Right => Heading::Left,
            Heading::Up => Heading::Down,
            Heading::Down => Heading::Up,
        }
    }
}

/// One tile's place in the room. The top-left one is (0, 0).
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    /// The cell that holds the middle of a box.
    pub fn under(rect: Rect) -> Cell {
        Cell {
            x: (rect.center_x() / TILE) as i32,
            y: (rect.center_y() / TILE) as i32,
        }
    }

    pub fn next(self, heading: Heading) -> Cell {
        let (x, y) = heading.step();
        Cell {
            x: self.x + x,
            y: self.y + y,
        }
    }

    pub fn square(self) -> Rect {
        let (x, y) = (f64::from(self.x), f64::from(self.y));
        Rect::new(x * TILE, y * TILE, TILE, TILE)
    }

    /// The box of something that stands in the middle of this cell.
    pub fn body(self) -> Rect {
        self.square().shrink((TILE - BODY_SIZE) / 2.0)
    }
}

/// How many steps it is from `start` to each cell of the floor. A cell that cannot be reached
/// is left out. The search spreads like a ring on water, so it finds each shortest way first.
pub fn steps_from(start: Cell, floor: &[Cell]) -> HashMap<Cell, i32> {
    let mut steps = HashMap::from([(start, 0)]);
    let mut waiting = VecDeque::from([start]);
    while let Some(cell) = waiting.pop_front() {
        for heading in Heading::ALL {
            let next = cell.next(heading);
            if !steps.contains_key(&next) && floor.contains(&next) {
                steps.insert(next, steps[&cell] + 1);
                waiting.push_back(next);
            }
        }
    }
    steps
}
