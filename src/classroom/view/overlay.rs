//! What the inspector draws over the game: grid, trails, boxes, arrows and the pointer.

use super::pen::{AMBER, BLUE, DIM, PANEL, Pen, TEXT};
use super::projection::Projection;
use super::rulers::{self, Rulers};
use super::tags::Tags;
use crate::classroom::tools::Tools;
use crate::classroom::tuning::OldTrails;
use crate::engine::session::Session;
use crate::engine::simulation::GameInfo;
use crate::engine::timeline::Timeline;
use crate::game::watch::Watch;
use crate::paint::drawing::Shape;
use crate::values::color::Color;
use crate::values::message::label;
use crate::values::rect::Rect;
use crate::values::vec2::Vec2;

/// An arrow reaches to where the thing would be after this many frames.
const ARROW_FRAMES: f64 = 10.0;
const TRAIL_FRAMES: u64 = 60;
const FRAMES_PER_DOT: u64 = 3;
const MOST_NAMED_BOXES: usize = 12;
const MOST_AVOIDED_PICTURES: usize = 1000;

struct Overlay<'a, 'b> {
    pen: &'a mut Pen<'b>,
    projection: Projection,
    tags: Tags,
}

/// The game must have been drawn. `shown` is where its picture is in the window.
pub fn draw(
    pen: &mut Pen,
    shown: Rect,
    rulers: Rulers,
    session: &mut Session,
    watch: &Watch,
    tools: &Tools,
) {
    let projection = Projection {
        shown,
        scale: shown.width / f64::from(session.game_info.width),
        camera: session.screen.drawing.world_camera().into(),
    };
    let tags = Tags {
        shown,
        taken: Vec::new(),
        pictures: frontmost_pictures(session, projection),
    };
    if tools.grid {
        rulers::draw(pen, projection, rulers, &session.game_info);
    }
    let mut overlay = Overlay {
        pen,
        projection,
        tags,
    };
    if tools.trail {
        let old_trails = tools.tuning.old_trails.as_ref();
        if let Some(old_trails) = old_trails {
            overlay.draw_old_trails(old_trails);
        }
        overlay.draw_trails(&session.timeline, old_trails);
    }
    if tools.boxes {
        overlay.draw_boxes(watch);
        overlay.draw_arrows(watch);
    }
    let real = tools.time.player.pointer;
    if let Some(real) = real
        && is_inside(real, &session.game_info)
    {
        overlay.draw_real_pointer(real.into());
    }
    // In a replay or in the past, the game saw the pointer somewhere else.
    let seen = session.timeline.now().world().input.pointer;
    if tools.boxes && is_inside(seen, &session.game_info) && real != Some(seen) {
        overlay.draw_seen_pointer(seen.into());
    }
}

/// At an edge, the real pointer is on a panel or outside the window.
fn is_inside((x, y): (i32, i32), game: &GameInfo) -> bool {
    (1..game.width - 1).contains(&x) && (1..game.height - 1).contains(&y)
}

/// Where they are in the window, so that tags can keep off them.
fn frontmost_pictures(session: &mut Session, projection: Projection) -> Vec<Rect> {
    // The camera has been taken off a drawing's places already.
    let from_screen = Projection {
        camera: Vec2::ZERO,
        ..projection
    };
    let drawing = &session.screen.drawing;
    let mut pictures = Vec::new();
    for shape in drawing.shapes.iter().rev().take(MOST_AVOIDED_PICTURES) {
        if let Shape::Picture(placed) = shape
            && let Ok(Some(place)) = session.painter.place_of(placed, drawing)
        {
            pictures.push(from_screen.rect(place.rect()));
        }
    }
    pictures
}

impl Overlay<'_, '_> {
    fn draw_old_trails(&mut self, old_trails: &OldTrails) {
        for places in old_trails
            .places
            .iter()
            .rev()
            .step_by(FRAMES_PER_DOT as usize)
        {
            for place in places {
                let middle = self.projection.point(*place);
                self.pen.dot(middle, 4.0, DIM);
                self.pen.dot(middle, 2.0, PANEL);
            }
        }
    }

    /// While a value is tuned, they reach back to where it begins to count, and do not fade.
    fn draw_trails(&mut self, timeline: &Timeline, old_trails: Option<&OldTrails>) {
        let now = timeline.frame();
        let first = old_trails.map_or(now.saturating_sub(TRAIL_FRAMES), |old_trails| {
            old_trails.first
        });
        for frame in (first..now).filter(|frame| frame.is_multiple_of(FRAMES_PER_DOT)) {
            let Some(row) = timeline.row(frame) else {
                continue;
            };
            let age = if old_trails.is_some() { 0 } else { now - frame };
            let alpha = (255 - 235 * age / TRAIL_FRAMES) as u8;
            for place in &row.places {
                let middle = self.projection.point(*place);
                self.pen.dot(middle, 4.0, PANEL.with_alpha(alpha));
                self.pen.dot(middle, 2.8, AMBER.with_alpha(alpha));
            }
        }
    }

    /// Of the boxes that share a name, only the first that is seen gets a tag.
    fn draw_boxes(&mut self, watch: &Watch) {
        let mut named: Vec<(&str, Rect)> = Vec::new();
        for area in &watch.areas {
            let rect = self.draw_box(self.projection.rect(area.rect));
            let is_new = named.iter().all(|(name, _)| *name != area.name);
            if is_new && named.len() < MOST_NAMED_BOXES && rect.touches(self.projection.shown) {
                named.push((area.name, rect));
                self.tags.taken.push(rect);
            }
        }
        for (name, rect) in named {
            self.draw_tag(rect.grow(3.0 * self.pen.unit), name, BLUE);
        }
    }

    /// Gives the space that it takes up.
    fn draw_box(&mut self, rect: Rect) -> Rect {
        let unit = self.pen.unit;
        // A box of no size is a point.
        if rect.width.max(rect.height) < 1.0 {
            let point = Vec2::new(rect.x, rect.y);
            self.pen.dot(point, 5.5, PANEL);
            self.pen.dot(point, 4.0, BLUE);
            return rect.grow(5.0 * unit);
        }
        self.pen.screen.outline(rect.grow(unit), 4.0 * unit, PANEL);
        self.pen.screen.outline(rect, 2.0 * unit, BLUE);
        rect
    }

    fn draw_arrows(&mut self, watch: &Watch) {
        for motion in &watch.motions {
            let from = self.projection.point(motion.place);
            let to = self
                .projection
                .point(motion.place + motion.speed * ARROW_FRAMES);
            self.pen.arrow(from, to, AMBER);
        }
    }

    fn draw_tag(&mut self, beside: Rect, text: &str, color: Color) {
        let size = self.pen.tag_size(text, 14.0);
        self.pen
            .tag(self.tags.place(beside, size), text, 14.0, color);
    }

    /// Its numbers. `pointer` is in the game's own pixels.
    fn draw_real_pointer(&mut self, pointer: Vec2) {
        let in_world = pointer + self.projection.camera;
        let mut text = format!("{}, {}", pointer.x, pointer.y);
        if self.projection.camera != Vec2::ZERO {
            let place = label!(
                "world: {x}, {y}",
                x = format!("{:.0}", in_world.x),
                y = format!("{:.0}", in_world.y)
            );
            text += &format!(" ({})", self.pen.text_of(&place));
        }
        self.tag_pointer(self.projection.point(in_world), &text);
    }

    /// A cross where the game saw it.
    fn draw_seen_pointer(&mut self, pointer: Vec2) {
        let middle = self.projection.point(pointer + self.projection.camera);
        self.draw_cross(middle, 10.0, 4.5, PANEL);
        self.draw_cross(middle, 9.0, 2.0, TEXT);
        self.tag_pointer(middle, &self.pen.text_of(&label!("mouse")));
    }

    fn draw_cross(&mut self, middle: Vec2, arm: f64, thickness: f64, color: Color) {
        for reach in [Vec2::new(arm, 0), Vec2::new(0, arm)] {
            let reach = reach * self.pen.unit;
            self.pen
                .line(middle - reach, middle + reach, thickness, color);
        }
    }

    fn tag_pointer(&mut self, middle: Vec2, text: &str) {
        let around = Rect::new(middle.x, middle.y, 0, 0).grow(12.0 * self.pen.unit);
        self.draw_tag(around, text, TEXT);
    }
}
