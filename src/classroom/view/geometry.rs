//! What the inspector draws over the game: grid, trails, boxes, arrows and the pointer.

use super::RULERS;
use super::pen::{AMBER, BLUE, DIM, PANEL, Pen, Side, TEXT};
use crate::classroom::tools::Tools;
use crate::engine::simulation::Blueprint;
use crate::engine::timeline::Timeline;
use crate::game::watch::Watch;
use crate::paint::drawing::Point;
use crate::values::color::Color;
use crate::values::rect::Rect;

/// An arrow reaches to where the thing would be after this many frames.
const ARROW_FRAMES: f64 = 10.0;
const TRAIL_FRAMES: u64 = 60;
const FRAMES_PER_DOT: u64 = 3;
const MOST_NAMED_BOXES: usize = 12;
/// Grey shows on a dark game and on a light one.
const GRID: Color = Color::rgb(140, 150, 175).with_alpha(90);

/// Draws in the game's coordinates, on a picture that is shown at `shown`.
struct Overlay<'a, 'b> {
    pen: &'a mut Pen<'b>,
    shown: Rect,
    scale: f64,
    /// The tags so far, which later ones keep clear of.
    taken: Vec<Rect>,
}

pub fn draw(
    pen: &mut Pen,
    shown: Rect,
    game: &Blueprint,
    timeline: &Timeline,
    watch: &Watch,
    tools: &Tools,
) {
    let mut overlay = Overlay {
        pen,
        shown,
        scale: shown.width / f64::from(game.width),
        taken: Vec::new(),
    };
    if tools.grid {
        overlay.grid(game);
    }
    if tools.trail {
        overlay.trails(timeline);
    }
    if tools.boxes {
        overlay.boxes(watch);
        for motion in &watch.motions {
            let (place, speed) = (motion.place, motion.speed);
            let ahead = (
                place.0 + speed.0 * ARROW_FRAMES,
                place.1 + speed.1 * ARROW_FRAMES,
            );
            overlay.arrow(overlay.at(place), overlay.at(ahead), AMBER);
        }
    }
    // At an edge, the real pointer is on a panel or outside the window.
    let is_inside = |&(x, y): &(i32, i32)| {
        (1..game.width - 1).contains(&x) && (1..game.height - 1).contains(&y)
    };
    if let Some((x, y)) = tools.time.player.pointer.filter(is_inside) {
        let point = overlay.at((x.into(), y.into()));
        overlay.name(
            Rect::new(point.0, point.1, 0, 0).grow(12.0 * overlay.pen.unit),
            &format!("{x}, {y}"),
            TEXT,
        );
    }
}

impl Overlay<'_, '_> {
    fn at(&self, (x, y): Point) -> Point {
        (self.shown.x + x * self.scale, self.shown.y + y * self.scale)
    }

    fn grid(&mut self, game: &Blueprint) {
        let (shown, unit) = (self.shown, self.pen.unit);
        let roomy = |step: &i32| f64::from(*step) * self.scale >= 60.0 * unit;
        let step = [10, 20, 50, 100, 200, 500]
            .into_iter()
            .find(roomy)
            .unwrap_or(1000);
        let thickness = unit.round().max(1.0);
        let (left, top) = (RULERS.0 * unit, RULERS.1 * unit);
        let above = |x: f64| Rect::new(x - left, shown.y - top, 2.0 * left, top);
        let beside = |y: f64| Rect::new(shown.x - left, y - top / 2.0, left - 3.0 * unit, top);
        for value in (step..game.width.max(game.height)).step_by(step as usize) {
            let (x, y) = self.at((value.into(), value.into()));
            if value < game.width {
                self.pen.screen.rect(
                    Rect {
                        x,
                        width: thickness,
                        ..shown
                    },
                    GRID,
                );
                self.pen
                    .write(above(x), Side::Middle, &value.to_string(), 13.0, DIM);
            }
            if value < game.height {
                self.pen.screen.rect(
                    Rect {
                        y,
                        height: thickness,
                        ..shown
                    },
                    GRID,
                );
                self.pen
                    .write(beside(y), Side::Right, &value.to_string(), 13.0, DIM);
            }
        }
        self.pen
            .write(beside(shown.y - top / 2.0), Side::Right, "0, 0", 13.0, TEXT);
        let (x, y) = (shown.x - 9.0 * unit, shown.y - top / 2.0);
        self.arrow((shown.x + 6.0 * unit, y), (shown.x + 30.0 * unit, y), TEXT);
        self.pen
            .write(above(shown.x + 38.0 * unit), Side::Middle, "x", 15.0, TEXT);
        self.arrow((x, shown.y + 6.0 * unit), (x, shown.y + 40.0 * unit), TEXT);
        self.pen.write(
            Rect {
                width: left / 2.0,
                ..beside(shown.y + 28.0 * unit)
            },
            Side::Right,
            "y",
            15.0,
            TEXT,
        );
    }

    fn trails(&mut self, timeline: &Timeline) {
        let now = timeline.frame();
        for frame in (now.saturating_sub(TRAIL_FRAMES)..now)
            .filter(|frame| frame.is_multiple_of(FRAMES_PER_DOT))
        {
            let alpha = (255 - 235 * (now - frame) / TRAIL_FRAMES) as u8;
            for place in timeline.row(frame).map_or(&[][..], |row| &row.places) {
                let (x, y) = self.at(*place);
                self.pen
                    .screen
                    .circle(x, y, 4.0 * self.pen.unit, PANEL.with_alpha(alpha));
                self.pen
                    .screen
                    .circle(x, y, 2.8 * self.pen.unit, AMBER.with_alpha(alpha));
            }
        }
    }

    fn boxes(&mut self, watch: &Watch) {
        let unit = self.pen.unit;
        let mut named: Vec<(&str, Rect)> = Vec::new();
        for (name, area) in &watch.areas {
            let (x, y) = self.at((area.x, area.y));
            let mut rect = Rect::new(x, y, area.width * self.scale, area.height * self.scale);
            if rect.width.max(rect.height) < 1.0 {
                // A box of no size is a point.
                self.pen.screen.circle(x, y, 5.5 * unit, PANEL);
                self.pen.screen.circle(x, y, 4.0 * unit, BLUE);
                rect = rect.grow(5.0 * unit);
            } else {
                self.pen.screen.outline(rect.grow(unit), 4.0 * unit, PANEL);
                self.pen.screen.outline(rect, 2.0 * unit, BLUE);
            }
            let is_new =
                named.len() < MOST_NAMED_BOXES && named.iter().all(|(known, _)| known != name);
            if is_new && rect.touches(self.shown) {
                named.push((name, rect));
            }
        }
        self.taken.extend(named.iter().map(|(_, rect)| *rect));
        for (name, rect) in named {
            self.name(rect.grow(3.0 * unit), name, BLUE);
        }
    }

    /// Puts a tag beside `rect`, where it hides no other tag or box if that can be done.
    fn name(&mut self, rect: Rect, text: &str, color: Color) {
        let (shown, size) = (self.shown, self.pen.tag_box(text, 14.0, 0.0, 0.0));
        let corners = [
            (rect.x, rect.bottom()),
            (rect.right(), rect.y),
            (rect.x - size.width, rect.y),
            (rect.x, rect.y - size.height),
            (rect.x, rect.bottom() + size.height),
        ];
        let places = corners.map(|(x, y)| Rect {
            x: x.min(shown.right() - size.width).max(shown.x),
            y: y.min(shown.bottom() - size.height).max(shown.y),
            ..size
        });
        let is_free = |place: &Rect| {
            !self
                .taken
                .iter()
                .any(|taken| taken.overlaps(place.shrink(1)))
        };
        let place = places.into_iter().find(is_free).unwrap_or(places[0]);
        self.pen.tag(place, text, 14.0, color);
        self.taken.push(place);
    }

    fn arrow(&mut self, from: Point, to: Point, color: Color) {
        let unit = self.pen.unit;
        let angle = (to.1 - from.1).atan2(to.0 - from.0);
        let length = (10.0 * unit).min((to.0 - from.0).hypot(to.1 - from.1) / 2.0);
        let barb = |turn: f64| {
            (
                to.0 - length * (angle + turn).cos(),
                to.1 - length * (angle + turn).sin(),
            )
        };
        for (thickness, color) in [(5.0 * unit, PANEL), (2.6 * unit, color)] {
            for start in [from, barb(0.45), barb(-0.45)] {
                self.pen.screen.line(start, to, thickness, color);
            }
            self.pen
                .screen
                .circle(from.0, from.1, thickness / 2.0 + 2.0 * unit, color);
        }
    }
}
