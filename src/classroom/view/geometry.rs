//! What the inspector draws over the game: grid, trails, boxes, arrows and the pointer.

use super::RULERS;
use super::pen::{AMBER, BLUE, DIM, PANEL, Pen, Side, TEXT};
use super::tags::Tags;
use crate::assets::painter::Painter;
use crate::classroom::tools::Tools;
use crate::engine::simulation::Blueprint;
use crate::engine::timeline::Timeline;
use crate::game::watch::Watch;
use crate::paint::area::Area;
use crate::paint::drawing::{Drawing, Point, Shape};
use crate::values::color::Color;
use crate::values::rect::Rect;

/// An arrow reaches to where the thing would be after this many frames.
const ARROW_FRAMES: f64 = 10.0;
const TRAIL_FRAMES: u64 = 60;
const FRAMES_PER_DOT: u64 = 3;
const MOST_NAMED_BOXES: usize = 12;
const MOST_AVOIDED_PICTURES: usize = 1000;
/// Grey shows on a dark game and on a light one.
const GRID: Color = Color::rgb(140, 150, 175).with_alpha(90);

/// Draws in the game's coordinates, on a picture that is shown at `shown`.
struct Overlay<'a, 'b> {
    pen: &'a mut Pen<'b>,
    shown: Rect,
    scale: f64,
    tags: Tags,
}

pub fn draw(
    pen: &mut Pen,
    shown: Rect,
    game: &Blueprint,
    timeline: &Timeline,
    watch: &Watch,
    pictures: &[Rect],
    tools: &Tools,
) {
    let scale = shown.width / f64::from(game.width);
    let tags = Tags {
        shown,
        taken: Vec::new(),
        pictures: Vec::new(),
    };
    let mut overlay = Overlay {
        pen,
        shown,
        scale,
        tags,
    };
    overlay.tags.pictures = pictures.iter().map(|rect| overlay.around(*rect)).collect();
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
    let real = tools.time.player.pointer;
    if let Some((x, y)) = real.filter(is_inside) {
        overlay.pointer((x, y), &format!("{x}, {y}"));
    }
    // In a replay or in the past, the game saw the pointer somewhere else.
    let seen = timeline.now().world().input.pointer;
    if tools.boxes && is_inside(&seen) && real != Some(seen) {
        overlay.cross(seen);
        overlay.pointer(seen, "mouse");
    }
}

/// Where the game's frontmost pictures are, in its own pixels.
pub fn pictures(drawing: &Drawing, painter: &mut Painter) -> Vec<Rect> {
    let place = |shape: &Shape| match *shape {
        Shape::Picture {
            name,
            rect,
            placing,
            ..
        } => painter.place_of(&drawing.names[name], rect, placing).ok()?,
        _ => None,
    };
    let front = drawing.shapes.iter().rev().take(MOST_AVOIDED_PICTURES);
    front.filter_map(place).map(Area::rect).collect()
}

impl Overlay<'_, '_> {
    fn at(&self, (x, y): Point) -> Point {
        (self.shown.x + x * self.scale, self.shown.y + y * self.scale)
    }

    fn around(&self, rect: Rect) -> Rect {
        let (x, y) = self.at((rect.x, rect.y));
        Rect::new(x, y, rect.width * self.scale, rect.height * self.scale)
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
            let mut rect = self.around(*area);
            let Rect { x, y, .. } = rect;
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
        self.tags.taken.extend(named.iter().map(|(_, rect)| *rect));
        for (name, rect) in named {
            self.name(rect.grow(3.0 * unit), name, BLUE);
        }
    }

    fn name(&mut self, rect: Rect, text: &str, color: Color) {
        let size = self.pen.tag_box(text, 14.0, 0.0, 0.0);
        self.pen.tag(self.tags.place(rect, size), text, 14.0, color);
    }

    fn pointer(&mut self, (x, y): (i32, i32), text: &str) {
        let (x, y) = self.at((x.into(), y.into()));
        self.name(Rect::new(x, y, 0, 0).grow(12.0 * self.pen.unit), text, TEXT);
    }

    fn cross(&mut self, (x, y): (i32, i32)) {
        let ((x, y), unit) = (self.at((x.into(), y.into())), self.pen.unit);
        for (thickness, arm, color) in [(4.5, 10.0, PANEL), (2.0, 9.0, TEXT)] {
            let (screen, thickness, arm) = (&mut self.pen.screen, thickness * unit, arm * unit);
            screen.line((x - arm, y), (x + arm, y), thickness, color);
            screen.line((x, y - arm), (x, y + arm), thickness, color);
        }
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
