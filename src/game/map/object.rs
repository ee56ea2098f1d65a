//! The things in a map's layers: objects, and tiles seen as objects.

use super::property;
use super::state::Map;
use super::tiles::NO_TILE;
use crate::media::disk::comparable;
use crate::media::map::contents::{Layer, LayerKind};
use crate::media::map::grid::{Cell, FilledSquare};
use crate::media::map::properties::Properties;
use crate::values::message::message;
use crate::values::rect::Rect;
use crate::values::vec2::Vec2;
use crate::values::words::{did_you_mean, quoted};
use anyhow::{Result, bail};
use std::fmt;
use std::rc::Rc;
use std::str::FromStr;

/// Boxes that overlap by less than this only touch. Sums of decimals are never quite exact.
pub(super) const HAIR: f64 = 1e-6;
const EVERYWHERE: Rect = Rect::constant(-1e300, -1e300, 2e300, 2e300);

/// One object of a [`Map`], or one tile of a tile layer.
///
/// It is a copy. If you change it, the map stays as it is.
#[derive(Clone, Default, PartialEq)]
pub struct MapObject {
    /// Its name in Tiled. It is often empty.
    pub name: String,
    /// Its class in Tiled, or else that of its tile. Some versions of Tiled call it the type.
    pub class: String,
    /// Its ID in Tiled. A property that points at an object holds this number. A tile has 0.
    pub id: i32,
    /// The number of the tile that it shows, or -1.
    pub tile: i32,
    /// The box round it. A point has no width or height.
    pub rect: Rect,
    /// The corners of a polygon or a line, such as an enemy's path, as places in the world. Other
    /// shapes have none.
    pub points: Vec<Vec2>,
    properties: Properties,
    tile_properties: Properties,
    /// The fingerprint of its map, and where it is in there.
    origin: Option<(Rc<str>, Thing)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Thing {
    /// An index into the map's objects.
    Object(usize),
    Tile {
        layer: usize,
        column: i32,
        row: i32,
    },
}

/// One box that a thing fills.
pub(super) struct Filled {
    pub thing: Thing,
    pub rect: Rect,
}

impl MapObject {
    /// One of its custom properties, or else one of its tile's. It is `None` if there is no such
    /// property, or if that is not a `T`.
    ///
    /// ```
    /// # fn read(chest: arcade::MapObject) {
    /// let coins = chest.property::<i32>("coins").unwrap_or(1);
    /// let locked = chest.property::<bool>("locked").unwrap_or(false);
    /// let words = chest.property::<String>("words").unwrap_or_default();
    /// # }
    /// ```
    pub fn property<T: FromStr>(&self, name: &str) -> Option<T> {
        let own = self.properties.get(name);
        property::parsed(name, own.or(self.tile_properties.get(name)))
    }
}

impl fmt::Debug for MapObject {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("MapObject")
            .field("name", &self.name)
            .field("class", &self.class)
            .field("id", &self.id)
            .field("tile", &self.tile)
            .field("rect", &self.rect)
            .field("points", &self.points)
            .finish()
    }
}

/// Objects. Those that are hidden in Tiled count too.
impl Map {
    /// The object with this name, in any layer: `map.object("start")?.rect`.
    ///
    /// It is an error if no object has the name, or if several do.
    pub fn object(&self, name: &str) -> Result<MapObject> {
        let objects = &self.contents.objects;
        let wanted = comparable(name.trim());
        let mut found = Vec::new();
        for (index, object) in objects.iter().enumerate() {
            if comparable(object.name.trim()) == wanted && !self.is_removed(index) {
                found.push(index);
            }
        }
        if found.iter().any(|index| objects[*index].name == name) {
            found.retain(|index| objects[*index].name == name);
        }
        let map = &self.contents.file;
        match found[..] {
            [index] => Ok(self.describe(Thing::Object(index))),
            [first, second, ..] => bail!(message!(
                "{map} has several objects with the name {name}, such as those with the IDs {first} and {second}. Rename them in Tiled, or use map.objects.",
                map,
                name = quoted(name),
                first = objects[first].id,
                second = objects[second].id
            )),
            [] => {
                let others = objects.iter().map(|object| object.name.as_str());
                let others = others.filter(|other| comparable(other) != wanted);
                let problem = message!("{map} has no object {name}.", map, name = quoted(name))
                    .and(did_you_mean(name, others))
                    .and(message!(
                        "In Tiled, click an object, and type its Name under Properties."
                    ));
                bail!(self.not_loaded().unwrap_or(problem))
            }
        }
    }

    /// Everything in a layer: its objects, or its tiles row by row.
    ///
    /// # Panics
    /// If the map has no such layer.
    #[track_caller]
    pub fn objects(&self, layer: &str) -> Vec<MapObject> {
        self.touching(layer, EVERYWHERE)
    }

    /// The objects or tiles of a layer that overlap `rect`.
    ///
    /// ```
    /// # fn update(map: &mut arcade::Map, hero: arcade::Rect, score: &mut i32) {
    /// for coin in map.touching("coins", hero) {
    ///     map.remove(&coin);
    ///     *score += 1;
    /// }
    /// # }
    /// ```
    ///
    /// If you have drawn shapes on a tile in Tiled's collision editor, only those count.
    ///
    /// # Panics
    /// If the map has no such layer.
    #[track_caller]
    pub fn touching(&self, layer: &str, rect: Rect) -> Vec<MapObject> {
        let mut found = Vec::new();
        let mut last = None;
        for filled in self.filled_in(&self.layer_indexes(layer), rect.shrink(HAIR)) {
            if last != Some(filled.thing) {
                found.push(self.describe(filled.thing));
            }
            last = Some(filled.thing);
        }
        found
    }

    /// Takes an object or a tile out of the map. It is then neither drawn nor found.
    ///
    /// # Panics
    /// If the object came from another map.
    #[track_caller]
    pub fn remove(&mut self, object: &MapObject) {
        let contents = self.contents.clone();
        match &object.origin {
            Some((map, thing)) if **map == *contents.fingerprint => match *thing {
                Thing::Object(index) => self.remove_object(index),
                Thing::Tile { layer, column, row } => {
                    if let LayerKind::Tiles(base) = &contents.layers[layer].kind {
                        self.set_cell(layer, base, (column, row), Cell::EMPTY);
                    }
                }
            },
            _ => {
                let problem = message!(
                    "this object is not from this map. After you load another map, ask that one for its objects."
                );
                problem.panic();
            }
        }
    }

    /// The boxes of these layers that overlap `rect`. Those of one thing come together.
    pub(super) fn filled_in(&self, layers: &[usize], rect: Rect) -> Vec<Filled> {
        let mut found = Vec::new();
        let mut add = |thing: Thing, boxes: &[Rect]| {
            for filled in boxes {
                if filled.overlaps(rect) {
                    found.push(Filled {
                        thing,
                        rect: *filled,
                    });
                }
            }
        };
        for &index in layers {
            let layer = &self.contents.layers[index];
            match &layer.kind {
                LayerKind::Objects { all, .. } => {
                    for object in all.clone() {
                        if !self.is_removed(object) {
                            add(Thing::Object(object), &self.contents.objects[object].boxes);
                        }
                    }
                }
                LayerKind::Tiles(base) => {
                    let in_layer = rect.moved(-layer.offset.x, -layer.offset.y);
                    let mut boxes = Vec::new();
                    for square in self.tiles_near(index, base, in_layer) {
                        let tile = self.numbered_tile(square.tile as i32);
                        boxes.clear();
                        tile.add_boxes(self.place_of(layer, &square), square.flips, &mut boxes);
                        let thing = Thing::Tile {
                            layer: index,
                            column: square.column,
                            row: square.row,
                        };
                        add(thing, &boxes);
                    }
                }
                LayerKind::Group | LayerKind::Picture { .. } => {}
            }
        }
        found
    }

    /// Where a tile's pixels are in the world.
    fn place_of(&self, layer: &Layer, square: &FilledSquare) -> Rect {
        let size = self.contents.square;
        let tile = self.numbered_tile(square.tile as i32);
        tile.place_in_square(square.flips).moved(
            layer.offset.x + f64::from(square.column) * size.x,
            layer.offset.y + f64::from(square.row) * size.y,
        )
    }

    fn describe(&self, thing: Thing) -> MapObject {
        let mut described = MapObject {
            tile: NO_TILE,
            origin: Some((self.contents.fingerprint.as_str().into(), thing)),
            ..MapObject::default()
        };
        match thing {
            Thing::Object(index) => {
                let object = &self.contents.objects[index];
                described.name = object.name.clone();
                described.class = object.class.clone();
                described.id = object.id;
                described.tile = object.tile().map_or(NO_TILE, |tile| tile as i32);
                described.rect = object.rect;
                described.points = object.points.clone();
                described.properties = object.properties.clone();
            }
            Thing::Tile { layer, column, row } => {
                if let Some(square) = self.filled_square(layer, column, row) {
                    described.tile = square.tile as i32;
                    described.rect = self.place_of(&self.contents.layers[layer], &square);
                }
            }
        }
        if described.tile != NO_TILE {
            let facts = &self.numbered_tile(described.tile).facts;
            described.tile_properties = facts.properties.clone();
            if described.class.is_empty() {
                described.class = facts.class.clone();
            }
        }
        described
    }

    fn filled_square(&self, layer: usize, column: i32, row: i32) -> Option<FilledSquare> {
        let LayerKind::Tiles(base) = &self.contents.layers[layer].kind else {
            return None;
        };
        let cell = self.changed_grid(layer).get(base, column, row);
        Some(FilledSquare {
            column,
            row,
            tile: cell.tile()?,
            flips: cell.flips(),
        })
    }
}
