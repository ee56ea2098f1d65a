//! Finding a way on a board of cells.

use arcade::internal::{Message, label};
use std::collections::VecDeque;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub column: i32,
    pub row: i32,
}

impl Cell {
    pub const fn new(column: i32, row: i32) -> Cell {
        Cell { column, row }
    }

    /// For a verdict.
    pub fn name(self) -> Message {
        label!("({column}, {row})", column = self.column, row = self.row)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Heading {
    Right,
    Down,
    Left,
    Up,
}

impl Heading {
    const ALL: [Heading; 4] = [Heading::Right, Heading::Down, Heading::Left, Heading::Up];

    /// The name of its arrow key.
    pub fn key(self) -> &'static str {
        match self {
            Heading::Right => "right",
            Heading::Down => "down",
            Heading::Left => "left",
            Heading::Up => "up",
        }
    }

    pub fn clockwise(self) -> Heading {
        match self {
            Heading::Right => Heading::Down,
            Heading::Down => Heading::Left,
            Heading::Left => Heading::Up,
            Heading::Up => Heading::Right,
        }
    }

    pub fn opposite(self) -> Heading {
        self.clockwise().clockwise()
    }

    pub fn anticlockwise(self) -> Heading {
        self.opposite().clockwise()
    }
}

#[derive(Clone, Copy)]
pub struct Board {
    pub columns: i32,
    pub rows: i32,
    /// What leaves at one edge comes in at the other.
    pub wraps: bool,
}

impl Board {
    pub const fn with_edges(columns: i32, rows: i32) -> Board {
        Board {
            columns,
            rows,
            wraps: false,
        }
    }

    pub fn cell_count(self) -> usize {
        (self.columns * self.rows) as usize
    }

    pub fn has(self, cell: Cell) -> bool {
        cell.column >= 0 && cell.row >= 0 && cell.column < self.columns && cell.row < self.rows
    }

    /// The cell one step away. It may be off the board.
    pub fn beside(self, mut cell: Cell, heading: Heading) -> Cell {
        match heading {
            Heading::Right => cell.column += 1,
            Heading::Down => cell.row += 1,
            Heading::Left => cell.column -= 1,
            Heading::Up => cell.row -= 1,
        }
        if self.wraps {
            cell.column = cell.column.rem_euclid(self.columns);
            cell.row = cell.row.rem_euclid(self.rows);
        }
        cell
    }

    /// The headings of a shortest way that keeps off the `blocked` cells.
    pub fn shortest_way(self, start: Cell, goal: Cell, blocked: &[Cell]) -> Option<Vec<Heading>> {
        let mut is_open = vec![true; self.cell_count()];
        for &cell in blocked.iter().chain([&start]) {
            if self.has(cell) {
                is_open[self.index_of(cell)] = false;
            }
        }

        // Shorter ways are tried first, so the first that arrives is a shortest one.
        let mut queue = VecDeque::from([(start, Vec::new())]);
        while let Some((cell, way)) = queue.pop_front() {
            for heading in Heading::ALL {
                let next = self.beside(cell, heading);
                if !self.has(next) || !is_open[self.index_of(next)] {
                    continue;
                }
                is_open[self.index_of(next)] = false;
                let mut longer_way = way.clone();
                longer_way.push(heading);
                if next == goal {
                    return Some(longer_way);
                }
                queue.push_back((next, longer_way));
            }
        }
        None
    }

    fn index_of(self, cell: Cell) -> usize {
        (cell.row * self.columns + cell.column) as usize
    }
}
