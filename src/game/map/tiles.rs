//! The calls that read and change one tile.

use super::state::Map;
use crate::media::map::contents::{Contents, LayerKind};
use crate::media::map::grid::{Cell, Flips, Grid};
use crate::media::map::limits::FARTHEST_SQUARE;
use crate::media::map::tile::Tile;
use crate::values::message::message;
use crate::values::number::Number;
use crate::values::rect::Rect;
use crate::values::vec2::Vec2;
use crate::values::words::quoted;

pub(super) const NO_TILE: i32 = -1;

/// Tiles. A tile's number is the ID that Tiled shows for it. If the map has several tile sets,
/// the numbers of each go on after those of the one before.
impl Map {
    /// The tile in the square at the point (`x`, `y`), or -1 if there is none. Of several layers
    /// in a group, the one in front counts.
    ///
    /// # Panics
    /// If the map has no tile layer of this name.
    #[track_caller]
    pub fn tile_at(&self, layer: &str, x: impl Number, y: impl Number) -> i32 {
        self.read_tile(layer, Vec2::new(x.to_f64(), y.to_f64()))
    }

    /// Puts a tile into the square at the point (`x`, `y`). The tile -1 empties it. Outside the
    /// map, nothing happens. The file does not change.
    ///
    /// # Panics
    /// If the map has no tile layer of this name, or more than one, or no such tile.
    #[track_caller]
    pub fn set_tile_at(&mut self, layer: &str, x: impl Number, y: impl Number, tile: i32) {
        self.write_tile(layer, Vec2::new(x.to_f64(), y.to_f64()), tile);
    }

    #[track_caller]
    fn read_tile(&self, layer: &str, point: Vec2) -> i32 {
        for (index, base) in self.tile_layers(&self.contents, layer).into_iter().rev() {
            if let Some((column, row)) = self.square_at(index, point)
                && let Some(tile) = self.changed_grid(index).get(base, column, row).tile()
            {
                return tile as i32;
            }
        }
        NO_TILE
    }

    #[track_caller]
    fn write_tile(&mut self, layer: &str, point: Vec2, tile: i32) {
        let contents = self.contents.clone();
        let [(index, base)] = self.tile_layers(&contents, layer)[..] else {
            let problem = message!(
                "{name} stands for several tile layers of {map}. Give each its own name in Tiled, and use one of those.",
                name = quoted(layer),
                map = contents.file
            );
            problem.panic();
        };
        let mut cell = Cell::EMPTY;
        if tile != NO_TILE {
            self.numbered_tile(tile);
            cell = Cell::new(tile as usize, Flips::default());
        }
        if let Some(square) = self.square_at(index, point) {
            self.set_cell(index, base, square, cell);
        }
    }

    #[track_caller]
    pub(super) fn numbered_tile(&self, number: i32) -> &Tile {
        if let Ok(number) = usize::try_from(number)
            && let Some(tile) = self.contents.tile(number)
        {
            return tile;
        }
        let problem = self.not_loaded().unwrap_or(message!(
            "{map} has no tile {number}. Click the tile in Tiled's Tilesets panel, and use the ID that Properties shows.",
            map = self.contents.file,
            number
        ));
        problem.panic();
    }

    /// Each with its index. There is at least one.
    #[track_caller]
    fn tile_layers<'a>(&self, contents: &'a Contents, name: &str) -> Vec<(usize, &'a Grid)> {
        let mut found = Vec::new();
        for index in self.layer_indexes(name) {
            if let LayerKind::Tiles(grid) = &contents.layers[index].kind {
                found.push((index, grid));
            }
        }
        if found.is_empty() {
            let problem = message!(
                "the layer {name} of {map} is not a tile layer. For objects, use map.objects or map.touching.",
                name = quoted(name),
                map = contents.file
            );
            problem.panic();
        }
        found
    }

    /// Its column and row. `None` outside the map.
    fn square_at(&self, layer: usize, point: Vec2) -> Option<(i32, i32)> {
        let Contents { area, square, .. } = *self.contents;
        let point = point - self.contents.layers[layer].offset;
        let column = (point.x / square.x).floor();
        let row = (point.y / square.y).floor();
        let is_inside = if self.contents.is_endless {
            Rect::default().grow(FARTHEST_SQUARE).contains(column, row)
        } else {
            area.contains(point.x, point.y)
        };
        is_inside.then_some((column as i32, row as i32))
    }
}
