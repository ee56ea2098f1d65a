//! What the inspector draws over the game: grid, trails, boxes, arrows and the pointer.

use super::pen::{AMBER, BLUE, DIM, PANEL, Pen, Side, TEXT};
use super::tags::Tags;
use crate::classroom::tools::Tools;
use crate::classroom::tuning::Ghost;
use crate::engine::simulation::Blueprint;
use crate::engine::timeline::Timeline;
use crate::game::watch::Watch;
use crate::media::painter::Painter;
use crate::paint::drawing::{Drawing, Point, Shape};
use crate::values::color::Color;
use crate::values::number::brief;
use crate::values::rect::Rect;

/// The width of the ruler left of the game, and the height of the one above it.
pub const RULERS: (f64, f64) = (36.0, 20.0);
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
    camera: Point,
    tags: Tags,
}

pub fn draw(
    pen: &mut Pen,
    shown: Rect,
    game: &Blueprint,
    timeline: &Timeline,
    watch: &Watch,
    drawn: &Drawn,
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
        camera: drawn.camera,
        tags,
    };
    overlay.tags.pictures = drawn
        .pictures
        .iter()
        .map(|rect| overlay.around(*rect))
        .collect();
    if tools.grid {
        overlay.grid(game);
    }
    if tools.trail {
        overlay.trails(timeline, tools.tuning.ghost.as_ref());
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
        let mut text = format!("{x}, {y}");
        if drawn.camera != (0.0, 0.0) {
            let (x, y) = overlay.in_world((x, y));
            text += &format!(" (world: {x:.0}, {y:.0})");
        }
        overlay.pointer((x, y), &text);
    }
    // In a replay or in the past, the game saw the pointer somewhere else.
    let seen = timeline.now().world().input.pointer;
    if tools.boxes && is_inside(&seen) && real != Some(seen) {
        overlay.cross(seen);
        overlay.pointer(seen, "mouse");
    }
}

/// What the overlay needs to know of the game's own drawing.
#[derive(Default)]
pub struct Drawn {
    camera: Point,
    /// Where the frontmost pictures are in the world.
    pictures: Vec<Rect>,
}

impl Drawn {
    pub fn of(drawing: &Drawing, painter: &mut Painter) -> Drawn {
        let (camera, mut pictures) = (drawing.world_camera(), Vec::new());
        for shape in drawing.shapes.iter().rev().take(MOST_AVOIDED_PICTURES) {
            if let Shape::Picture(stamp) = shape
                && let Ok(Some(place)) = painter.place_of(stamp, drawing)
            {
                let place = place.rect();
                let (x, y) = (place.x + camera.0, place.y + camera.1);
                pictures.push(Rect { x, y, ..place });
            }
        }
        Drawn { camera, pictures }
    }
}

impl Overlay<'_, '_> {
    /// Where a point of the world is in the window.
    fn at(&self, (x, y): Point) -> Point {
        let (x, y) = (x - self.camera.0, y - self.camera.1);
        (self.shown.x + x * self.scale, self.shown.y + y * self.scale)
    }

    fn in_world(&self, (x, y): (i32, i32)) -> Point {
        (f64::from(x) + self.camera.0, f64::from(y) + self.camera.1)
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
        let (camera, step) = (self.camera, f64::from(step));
        // The rulers' first stretch has the arrows.
        let room = 59.0 * unit;
        for count in 1..=game.width.max(game.height) / step as i32 + 1 {
            let line = |start: f64| ((start / step).floor() + f64::from(count)) * step;
            let (across, down) = (line(camera.0), line(camera.1));
            let (x, y) = self.at((across, down));
            if x < shown.right() - 0.01 {
                let width = thickness;
                self.pen.screen.rect(Rect { x, width, ..shown }, GRID);
                if x > shown.x + room {
                    self.pen
                        .write(above(x), Side::Middle, &brief(across), 13.0, DIM);
                }
            }
            if y < shown.bottom() - 0.01 {
                let height = thickness;
                self.pen.screen.rect(Rect { y, height, ..shown }, GRID);
                if y > shown.y + room {
                    self.pen
                        .write(beside(y), Side::Right, &brief(down), 13.0, DIM);
                }
            }
        }
        if camera == (0.0, 0.0) {
            self.pen
                .write(beside(shown.y - top / 2.0), Side::Right, "0, 0", 13.0, TEXT);
        }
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

    /// While a value is tuned, they reach back to where it begins to count.
    fn trails(&mut self, timeline: &Timeline, ghost: Option<&Ghost>) {
        let (now, unit) = (timeline.frame(), self.pen.unit);
        let old_places = ghost.map_or(&[][..], |ghost| &ghost.places);
        for place in old_places
            .iter()
            .rev()
            .step_by(FRAMES_PER_DOT as usize)
            .flatten()
        {
            let (x, y) = self.at(*place);
            self.pen.screen.circle(x, y, 4.0 * unit, DIM);
            self.pen.screen.circle(x, y, 2.0 * unit, PANEL);
        }
        let first = ghost.map_or(now.saturating_sub(TRAIL_FRAMES), |ghost| ghost.first);
        for frame in (first..now).filter(|frame| frame.is_multiple_of(FRAMES_PER_DOT)) {
            let age = if ghost.is_some() { 0 } else { now - frame };
            let alpha = (255 - 235 * age / TRAIL_FRAMES) as u8;
            for place in timeline.row(frame).map_or(&[][..], |row| &row.places) {
                let (x, y) = self.at(*place);
                self.pen
                    .screen
                    .circle(x, y, 4.0 * unit, PANEL.with_alpha(alpha));
                self.pen
                    .screen
                    .circle(x, y, 2.8 * unit, AMBER.with_alpha(alpha));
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

    fn pointer(&mut self, pointer: (i32, i32), text: &str) {
        let (x, y) = self.at(self.in_world(pointer));
        self.name(Rect::new(x, y, 0, 0).grow(12.0 * self.pen.unit), text, TEXT);
    }

    fn cross(&mut self, pointer: (i32, i32)) {
        let ((x, y), unit) = (self.at(self.in_world(pointer)), self.pen.unit);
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
