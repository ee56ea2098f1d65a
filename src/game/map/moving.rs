//! Moves a box against the solid things of a map.

use super::notes::note_once;
use super::object::HAIR;
use super::state::Map;
use crate::values::message::message;
use crate::values::rect::Rect;
use crate::values::vec2::Vec2;
use crate::values::words::quoted;

/// The sides on which a box has met something solid. [`Map::move_box`] gives it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hits {
    /// It stands on something. Let your hero jump only then.
    pub floor: bool,
    /// It has hit something above it.
    pub ceiling: bool,
    /// It has hit a wall on its left.
    pub left: bool,
    /// It has hit a wall on its right.
    pub right: bool,
}

/// Moving.
impl Map {
    /// Moves `rect` by `velocity`, but not into any tile or object of `layer`. It slides along what
    /// it meets, and that part of `velocity` becomes 0.
    ///
    /// ```
    /// # use arcade::{Frame, Key, Map, Rect, Vec2};
    /// # fn update(map: &Map, mut hero: Rect, mut velocity: Vec2, frame: &mut Frame) {
    /// velocity.y += 0.3;
    /// let hits = map.move_box("ground", &mut hero, &mut velocity);
    /// if hits.floor && frame.pressed(Key::Space) {
    ///     velocity.y = -6.0;
    /// }
    /// # }
    /// ```
    ///
    /// The box goes sideways first, and then up or down. However fast it is, it never jumps through
    /// a wall. If it starts a little inside one, it is first pushed out by the shortest way. The
    /// edge of the map does not stop it.
    ///
    /// Each call moves the box. So for two solid layers, make one call with `"walls, doors"`.
    ///
    /// # Panics
    /// If the map has no such layer, or if `rect` or `velocity` holds NaN or infinity.
    #[track_caller]
    pub fn move_box(&self, layer: &str, rect: &mut Rect, velocity: &mut Vec2) -> Hits {
        let layers = self.layer_indexes(layer);
        if !rect.moved(velocity.x, velocity.y).is_finite() {
            let problem = message!(
                "move_box was given a box or a velocity that is not a number. Has your code divided by 0?"
            );
            problem.panic();
        }
        let solids_in = |area: Rect| {
            let mut solids = Vec::new();
            for filled in self.filled_in(&layers, area) {
                // A point only marks a place.
                if filled.rect.width > 0.0 || filled.rect.height > 0.0 {
                    solids.push(filled.rect);
                }
            }
            solids
        };
        if rect.width <= 0.0 || rect.height <= 0.0 {
            let problem = message!(
                "move_box was given a box with no width or height. Is it a point from Tiled? Draw a box there, or use rect.grow(8)."
            );
            note_once("no size", problem);
        }
        let square = self.tile_size();
        let farthest = 2.0 * rect.width.max(rect.height) + 2.0 * square.x.max(square.y);
        match pushed_out(*rect, farthest, &solids_in) {
            Some(free) => *rect = free,
            None => note_buried(layer, *rect),
        }

        let way = |rect: Rect, x: f64, y: f64| rect.union(rect.moved(x, y)).grow(1);
        let solids = solids_in(way(*rect, velocity.x, 0.0));
        let across = slide(*rect, velocity.x, &solids);
        rect.x = across.start;

        let solids = solids_in(way(*rect, 0.0, velocity.y));
        let solids: Vec<Rect> = solids.into_iter().map(with_axes_swapped).collect();
        let down = slide(with_axes_swapped(*rect), velocity.y, &solids);
        rect.y = down.start;

        if across.hit_before || across.hit_after {
            velocity.x = 0.0;
        }
        if down.hit_before || down.hit_after {
            velocity.y = 0.0;
        }
        Hits {
            floor: down.hit_after,
            ceiling: down.hit_before,
            left: across.hit_before,
            right: across.hit_after,
        }
    }
}

fn note_buried(layer: &str, rect: Rect) {
    let problem = message!(
        "the box at ({x}, {y}) is deep inside the layer {layer}, so move_box cannot free it. Let it start in an empty place.",
        x = rect.x.round(),
        y = rect.y.round(),
        layer = quoted(layer)
    );
    note_once("buried", problem);
}

/// How a move along x has ended.
struct Slide {
    start: f64,
    hit_before: bool,
    hit_after: bool,
}

fn with_axes_swapped(rect: Rect) -> Rect {
    Rect::constant(rect.y, rect.x, rect.height, rect.width)
}

/// A box that rests against a wall has hit it too, so a hero who stands still is on the floor.
fn slide(rect: Rect, distance: f64, solids: &[Rect]) -> Slide {
    let mut slide = Slide {
        start: rect.x + distance,
        hit_before: false,
        hit_after: false,
    };
    for solid in solids {
        if solid.y >= rect.bottom() - HAIR || solid.bottom() <= rect.y + HAIR {
            continue;
        }
        let is_after = solid.x >= rect.right() - HAIR;
        if is_after && distance >= 0.0 && slide.start + rect.width >= solid.x - HAIR {
            slide.start = solid.x - rect.width;
            slide.hit_after = true;
        }
        let is_before = solid.right() <= rect.x + HAIR;
        if is_before && distance <= 0.0 && slide.start <= solid.right() + HAIR {
            slide.start = solid.right();
            slide.hit_before = true;
        }
    }
    slide
}

/// The nearest free place straight above, beside or below a box that overlaps something.
///
/// A start that was put down by hand in Tiled is often a few pixels into the floor.
fn pushed_out(rect: Rect, farthest: f64, solids_in: &dyn Fn(Rect) -> Vec<Rect>) -> Option<Rect> {
    if solids_in(rect.shrink(HAIR)).is_empty() {
        return Some(rect);
    }
    let mut best = None;
    let mut least = farthest + HAIR;
    for solid in solids_in(rect.grow(farthest)) {
        for place in [
            Rect::constant(rect.x, solid.y - rect.height, rect.width, rect.height),
            Rect::constant(solid.x - rect.width, rect.y, rect.width, rect.height),
            Rect::constant(solid.right(), rect.y, rect.width, rect.height),
            Rect::constant(rect.x, solid.bottom(), rect.width, rect.height),
        ] {
            let distance = (place.x - rect.x).abs() + (place.y - rect.y).abs();
            let is_upward = place.y < rect.y;
            let is_better = distance < least || (distance == least && is_upward);
            if is_better && solids_in(place.shrink(HAIR)).is_empty() {
                best = Some(place);
                least = distance;
            }
        }
    }
    best
}
