//! The map: rows of tile numbers, from a CSV file.

use crate::sheet::{self, DOOR, LAST_TILE, RABBIT, ROCK, TILE};
use arcade::{Rect, Result, TextFile, bail};

/// A place in the map, counted in tiles.
#[derive(Clone, Copy)]
pub struct Cell {
    pub column: i32,
    pub row: i32,
}

impl Cell {
    pub fn rect(self) -> Rect {
        let x = f64::from(self.column) * TILE;
        let y = f64::from(self.row) * TILE;
        Rect::new(x, y, TILE, TILE)
    }

    /// Spikes and mushrooms fill only this much of their tile.
    pub fn low_part(self) -> Rect {
        let tile = self.rect();
        Rect::new(tile.x + 2.0, tile.y + 10.0, 12, 6)
    }

    pub fn beside(self, right: i32, down: i32) -> Cell {
        Cell {
            column: self.column + right,
            row: self.row + down,
        }
    }
}

/// Every cell that the box overlaps. Dividing is much quicker than trying each cell of the map.
pub fn cells_under(rect: Rect) -> Vec<Cell> {
    // `floor` rounds down, and `ceil` rounds up.
    let first_column = (rect.x / TILE).floor() as i32;
    let end_column = (rect.right() / TILE).ceil() as i32;
    let first_row = (rect.y / TILE).floor() as i32;
    let end_row = (rect.bottom() / TILE).ceil() as i32;

    let mut cells = Vec::new();
    for row in first_row..end_row {
        for column in first_column..end_column {
            cells.push(Cell { column, row });
        }
    }
    cells
}

#[derive(Clone, Default)]
pub struct Cave {
    rows: Vec<Vec<i32>>,
}

impl Cave {
    pub fn read(file: &TextFile) -> Result<Cave> {
        let name = &file.name;
        let cave = Cave { rows: file.grid()? };
        for cell in cave.cells() {
            let tile = cave.tile(cell);
            if !sheet::is_tile(tile) {
                // People count rows and columns from 1.
                let row = cell.row + 1;
                let column = cell.column + 1;
                bail!(
                    "{name}, row {row}, column {column} of the map: {tile} is not a tile. Use 0 to {LAST_TILE}, or -1 for air."
                );
            }
        }
        let rabbits = cave.find(RABBIT).len();
        if rabbits != 1 {
            bail!("{name}: the map has {rabbits} rabbits. Put tile {RABBIT} in exactly one place.");
        }
        if cave.find(DOOR).is_empty() {
            bail!("{name}: the map has no door. Put tile {DOOR} where the cave ends.");
        }
        Ok(cave)
    }

    pub fn width(&self) -> f64 {
        self.rows[0].len() as f64 * TILE
    }

    pub fn height(&self) -> f64 {
        self.rows.len() as f64 * TILE
    }

    /// All round the map there is rock, so the rabbit can never leave it.
    pub fn tile(&self, cell: Cell) -> i32 {
        if self.rect().overlaps(cell.rect()) {
            self.rows[cell.row as usize][cell.column as usize]
        } else {
            ROCK
        }
    }

    pub fn set(&mut self, cell: Cell, tile: i32) {
        self.rows[cell.row as usize][cell.column as usize] = tile;
    }

    /// Every cell that holds this tile.
    pub fn find(&self, tile: i32) -> Vec<Cell> {
        let mut found = Vec::new();
        for cell in self.cells() {
            if self.tile(cell) == tile {
                found.push(cell);
            }
        }
        found
    }

    /// The box of a rock that this box overlaps, if there is one.
    pub fn rock_in(&self, rect: Rect) -> Option<Rect> {
        for cell in cells_under(rect) {
            if self.tile(cell) == ROCK {
                return Some(cell.rect());
            }
        }
        None
    }

    fn rect(&self) -> Rect {
        Rect::new(0, 0, self.width(), self.height())
    }

    fn cells(&self) -> Vec<Cell> {
        cells_under(self.rect())
    }
}
