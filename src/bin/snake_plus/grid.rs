//! The board: its cells, and the four ways to move on it.

use arcade::{Key, Rect};

pub const COLUMNS: i32 = 20;
pub const ROWS: i32 = 15;
pub const CELL_SIZE: i32 = 30;
/// The scores have a bar of their own above the board, so that they hide no food.
pub const BAR_HEIGHT: i32 = 44;

#[derive(Clone, Copy, PartialEq)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    pub fn is_inside(self) -> bool {
        (0..COLUMNS).contains(&self.x) && (0..ROWS).contains(&self.y)
    }

    /// A cell that is past one edge comes back in at the other.
    pub fn wrapped(self) -> Cell {
        // In Rust, -1 % 20 is -1. With rem_euclid it is 19, as in Python.
        Cell {
            x: self.x.rem_euclid(COLUMNS),
            y: self.y.rem_euclid(ROWS),
        }
    }

    pub fn square(self) -> Rect {
        let y = BAR_HEIGHT + self.y * CELL_SIZE;
        Rect::new(self.x * CELL_SIZE, y, CELL_SIZE, CELL_SIZE)
    }
}

pub fn all_cells() -> Vec<Cell> {
    let mut cells = Vec::new();
    for y in 0..ROWS {
        for x in 0..COLUMNS {
            cells.push(Cell { x, y });
        }
    }
    cells
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heading {
    Left,
    Right,
    Up,
    Down,
}

impl Heading {
    /// The way that a key points, if it is a steering key.
    pub fn of_key(key: Key) -> Option<Heading> {
        match key {
            Key::Left | Key::A => Some(Heading::Left),
            Key::Right | Key::D => Some(Heading::Right),
            Key::Up | Key::W => Some(Heading::Up),
            Key::Down | Key::S => Some(Heading::Down),
            _ => None,
        }
    }

    /// The cell that is one step this way.
    pub fn next_cell(self, from: Cell) -> Cell {
        let Cell { x, y } = from;
        match self {
            Heading::Left => Cell { x: x - 1, y },
            Heading::Right => Cell { x: x + 1, y },
            Heading::Up => Cell { x, y: y - 1 },
            Heading::Down => Cell { x, y: y + 1 },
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
