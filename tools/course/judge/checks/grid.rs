//! Finding a way on a board of cells.

use std::collections::VecDeque;

/// A column and a row.
pub type Cell = (i32, i32);

/// A heading is a place in this list. It runs clockwise, so `+ 2` turns round.
pub const ARROWS: [&str; 4] = ["right", "down", "left", "up"];

#[derive(Clone, Copy)]
pub struct Board {
    pub columns: i32,
    pub rows: i32,
    pub wraps: bool,
}

impl Board {
    pub fn has(self, (x, y): Cell) -> bool {
        x >= 0 && y >= 0 && x < self.columns && y < self.rows
    }

    pub fn beside(self, (x, y): Cell, heading: usize) -> Cell {
        let (x, y) = [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)][heading];
        match self.wraps {
            true => (x.rem_euclid(self.columns), y.rem_euclid(self.rows)),
            false => (x, y),
        }
    }

    /// The headings of a shortest way that keeps off the `blocked` cells.
    pub fn way(self, from: Cell, goal: Cell, blocked: &[Cell]) -> Option<Vec<usize>> {
        let index = |(x, y): Cell| (y * self.columns + x) as usize;
        let mut is_open = vec![true; (self.columns * self.rows) as usize];
        for &cell in blocked.iter().chain([&from]).filter(|it| self.has(**it)) {
            is_open[index(cell)] = false;
        }
        let mut queue = VecDeque::from([(from, Vec::new())]);
        while let Some((cell, way)) = queue.pop_front() {
            for heading in 0..4 {
                let next = self.beside(cell, heading);
                if self.has(next) && std::mem::take(&mut is_open[index(next)]) {
                    let mut way = way.clone();
                    way.push(heading);
                    if next == goal {
                        return Some(way);
                    }
                    queue.push_back((next, way));
                }
            }
        }
        None
    }
}
