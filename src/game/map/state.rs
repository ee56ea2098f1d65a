//! A map's own state: what was read, and what the game has changed.

use super::property;
use crate::media::disk::comparable;
use crate::media::map::contents::{Contents, Layer};
use crate::media::map::grid::{Cell, FilledSquare, Grid};
use crate::media::map::limits::FARTHEST_SQUARE;
use crate::paint::area::Area;
use crate::values::color::Color;
use crate::values::message::{Message, message};
use crate::values::rect::Rect;
use crate::values::vec2::Vec2;
use crate::values::words::{did_you_mean, quoted};
use std::fmt;
use std::ops::Range;
use std::rc::Rc;
use std::str::FromStr;

/// A level that you have drawn in the map editor Tiled.
///
/// Start with `Map::default()`, which is empty, and read the real one in `load`:
///
/// ```no_run
/// use arcade::{Color, Files, Frame, Game, Map, Rect, Result, Screen, Vec2};
///
/// #[derive(Clone, Default)]
/// struct Fall {
///     map: Map,
///     hero: Rect,
///     velocity: Vec2,
/// }
///
/// impl Game for Fall {
///     const TITLE: &str = "A fall";
///
///     fn new(_frame: &mut Frame) -> Self {
///         Self::default()
///     }
///
///     fn load(&mut self, files: &Files) -> Result<()> {
///         self.map = files.map("cave")?;
///         self.hero = self.map.object("start")?.rect;
///         Ok(())
///     }
///
///     fn update(&mut self, _frame: &mut Frame) {
///         self.velocity.y += 0.3;
///         self.map.move_box("ground", &mut self.hero, &mut self.velocity);
///     }
///
///     fn draw(&self, screen: &mut Screen) {
///         screen.map(&self.map);
///         screen.rect(self.hero, Color::RED);
///     }
/// }
/// ```
///
/// All places are in pixels. A `layer` is the name of a layer or a group in Tiled, in capital or
/// small letters. For several, put commas between them: `"walls, doors"`. A call with a name that the map does not have stops the game, and lists the
/// right ones.
///
/// A copy of a map costs almost nothing, however large it is.
#[derive(Clone, Default)]
pub struct Map {
    pub(crate) contents: Rc<Contents>,
    pub(crate) changes: Rc<Changes>,
}

/// It grows with what a game changes, and not with the size of the map.
#[derive(Clone, Default)]
pub struct Changes {
    /// These two are for the inspector.
    pub count: u64,
    pub last: String,
    /// For each layer, the pieces that differ from the file's.
    grids: Vec<Grid>,
    /// Indexes into the map's objects, in order.
    removed: Vec<usize>,
}

impl Map {
    pub(crate) fn new(contents: Contents) -> Map {
        Map {
            contents: Rc::new(contents),
            changes: Rc::default(),
        }
    }

    /// The box round the whole map. Use it to keep the camera inside. For an endless map, it is
    /// the box round the tiles that you drew in Tiled, so it may start left of 0.
    pub fn area(&self) -> Rect {
        self.contents.area
    }

    /// The width and height of one square of the map.
    pub fn tile_size(&self) -> Vec2 {
        self.contents.square
    }

    /// The Background Color from Tiled's Map Properties, or else black. To show it, call
    /// `screen.clear(map.background())` before you draw the map.
    pub fn background(&self) -> Color {
        self.contents.background.unwrap_or(Color::BLACK)
    }

    /// A custom property of the whole map: `map.property::<f64>("gravity")`. It is `None` if the
    /// map has no such property, or if that is not a `T`.
    pub fn property<T: FromStr>(&self, name: &str) -> Option<T> {
        property::parsed(name, self.contents.properties.get(name))
    }

    /// Each layer with this name, with all that is in it. Several may have one name, and a name
    /// may be a list.
    #[track_caller]
    pub(super) fn named_layers(&self, name: &str) -> Vec<Range<usize>> {
        let mut found = self.layers_where(&|layer| *layer.name == *name);
        if found.is_empty() {
            let wanted = comparable(name.trim());
            found = self.layers_where(&|layer| comparable(layer.name.trim()) == wanted);
        }
        if !found.is_empty() {
            return found;
        }
        if !name.contains(',') {
            self.no_layer(name.trim()).panic();
        }
        for part in name.split(',') {
            for layers in self.named_layers(part) {
                if !found.contains(&layers) {
                    found.push(layers);
                }
            }
        }
        found
    }

    /// The same, as one list.
    #[track_caller]
    pub(super) fn layer_indexes(&self, name: &str) -> Vec<usize> {
        self.named_layers(name).into_iter().flatten().collect()
    }

    fn layers_where(&self, is_wanted: &dyn Fn(&Layer) -> bool) -> Vec<Range<usize>> {
        let mut found = Vec::new();
        let mut index = 0;
        while let Some(layer) = self.contents.layers.get(index) {
            if is_wanted(layer) {
                found.push(index..layer.end);
                index = layer.end;
            } else {
                index += 1;
            }
        }
        found
    }

    fn no_layer(&self, name: &str) -> Message {
        if let Some(problem) = self.not_loaded() {
            return problem;
        }
        let layers = &self.contents.layers;
        let names: Vec<&str> = layers.iter().map(|layer| &*layer.name).collect();
        let problem = message!(
            "{map} has no layer {name}.",
            map = self.contents.file,
            name = quoted(name)
        );
        let list: Vec<String> = names.iter().map(|name| quoted(name)).collect();
        problem
            .and(did_you_mean(name, names))
            .and(message!("Its layers are: {list}.", list = list.join(", ")))
    }

    /// What to say if this is only `Map::default()`.
    pub(super) fn not_loaded(&self) -> Option<Message> {
        if !self.contents.file.is_empty() {
            return None;
        }
        Some(message!(
            "this map is still empty. First read it in the function load, as in self.map = files.map(\"cave\")?."
        ))
    }

    pub(super) fn changed_grid(&self, layer: usize) -> &Grid {
        self.changes.grids.get(layer).unwrap_or(Grid::EMPTY)
    }

    /// The tiles of a layer that may reach into `rect`, which is given from the layer's corner.
    pub(super) fn tiles_near(&self, layer: usize, base: &Grid, rect: Rect) -> Vec<FilledSquare> {
        let Contents { reach, square, .. } = *self.contents;
        let far = f64::from(FARTHEST_SQUARE);
        let before = |pixel: f64, side: f64| (pixel / side).floor().clamp(-far, far) as i32;
        let squares = Area {
            left: before(rect.x - reach.right(), square.x),
            top: before(rect.y - reach.bottom(), square.y),
            right: before(rect.right() - reach.x, square.x) + 1,
            bottom: before(rect.bottom() - reach.y, square.y) + 1,
        };
        self.changed_grid(layer).filled(base, squares)
    }

    pub(super) fn set_cell(&mut self, layer: usize, base: &Grid, at: (i32, i32), cell: Cell) {
        let (column, row) = at;
        if self.changed_grid(layer).get(base, column, row) == cell {
            return;
        }
        let name = &self.contents.layers[layer].name;
        let tile = cell.tile().map_or(-1, |tile| tile as i32);
        let changes = self.change(format!("{name}[{column}, {row}] = {tile}"));
        if changes.grids.len() <= layer {
            changes.grids.resize(layer + 1, Grid::default());
        }
        changes.grids[layer].set(base, column, row, cell);
    }

    pub(super) fn is_removed(&self, object: usize) -> bool {
        self.changes.removed.binary_search(&object).is_ok()
    }

    pub(super) fn remove_object(&mut self, object: usize) {
        if let Err(place) = self.changes.removed.binary_search(&object) {
            let id = self.contents.objects[object].id;
            let changes = self.change(format!("remove(id {id})"));
            changes.removed.insert(place, object);
        }
    }

    fn change(&mut self, code: String) -> &mut Changes {
        let changes = Rc::make_mut(&mut self.changes);
        changes.count += 1;
        changes.last = code;
        changes
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Map")
            .field("name", &self.contents.name)
            .field("changes", &self.changes.count)
            .field("last_change", &self.changes.last)
            .finish()
    }
}
