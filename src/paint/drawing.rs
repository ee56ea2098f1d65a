//! The list of what a frame draws. It is painted afterwards, or read by an exercise's check.

use super::cutout::Cutout;
use crate::values::color::Color;
use crate::values::limits::DRAWING_CALLS;
use crate::values::rect::Rect;
use std::ops::Range;

pub type Point = (f64, f64);

/// Its places are on the screen: the camera has been taken off already.
pub enum Shape {
    Clear(Color),
    Rect(Rect, Color),
    /// With its thickness.
    Outline(Rect, f64, Color),
    /// With its radius.
    Circle(Point, f64, Color),
    /// With its thickness.
    Line(Point, Point, f64, Color),
    /// With its share of the drawing's corners.
    Polygon(Range<usize>, Color),
    Picture(Stamp),
    Text(Box<Label>),
}

/// One drawing of a picture.
pub struct Stamp {
    pub name: usize,
    pub rect: Rect,
    pub placing: Placing,
    pub style: Style,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub mirrored: bool,
    /// Clockwise, and always a finite number.
    pub degrees: f64,
    pub tint: Color,
    /// `None` until the game chooses.
    pub cutout: Option<Cutout>,
}

impl Style {
    pub const PLAIN: Style = Style {
        mirrored: false,
        degrees: 0.0,
        tint: Color::WHITE,
        cutout: None,
    };
}

/// How a picture goes with its box.
#[derive(Clone, Copy)]
pub enum Placing {
    Corner,
    Centered,
    Fitted,
    /// This part of the picture is stretched over the box.
    Part(Rect),
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Center,
    Right,
    Wrapped { width: f64, height: f64 },
}

pub struct Label {
    pub text: String,
    pub x: f64,
    pub y: f64,
    pub size: f64,
    pub color: Color,
    pub align: Align,
    pub font: Option<usize>,
}

/// Shapes from back to front. They name pictures and fonts by an index into `names`.
#[derive(Default)]
pub struct Drawing {
    pub shapes: Vec<Shape>,
    pub names: Vec<String>,
    pub corners: Vec<Point>,
    /// Each camera, after the number of shapes that were drawn before it was set.
    pub cameras: Vec<(usize, Point)>,
}

impl Drawing {
    pub fn reset(&mut self) {
        self.shapes.clear();
        self.names.clear();
        self.corners.clear();
        self.cameras.clear();
    }

    pub fn push(&mut self, shape: Shape) {
        // Without this, an endless loop in `draw` would take all the memory there is. The first
        // shape is the library's own black background.
        assert!(
            self.shapes.len() <= DRAWING_CALLS && self.corners.len() <= 10 * DRAWING_CALLS,
            "draw() drew more than {DRAWING_CALLS} things in one frame. Is there a loop that never ends?"
        );
        self.shapes.push(shape);
    }

    pub fn set_camera(&mut self, camera: Point) {
        self.cameras
            .pop_if(|(start, _)| *start == self.shapes.len());
        self.cameras.push((self.shapes.len(), camera));
    }

    /// The camera for marked boxes and arrows. A game goes back to (0, 0) to write its score, so
    /// the last other one is taken for the world's.
    pub fn world_camera(&self) -> Point {
        let mut cameras = self.cameras.iter().map(|(_, camera)| *camera);
        cameras
            .rfind(|camera| *camera != (0.0, 0.0))
            .unwrap_or_default()
    }

    pub fn font(&self, index: Option<usize>) -> Option<&str> {
        index.map(|index| self.names[index].as_str())
    }

    pub fn name_index(&mut self, name: &str) -> usize {
        // Only the latest few are compared, so that very many names cannot stall a frame.
        let recent = self.names.len().saturating_sub(64);
        match self.names[recent..].iter().rposition(|known| known == name) {
            Some(index) => recent + index,
            None => {
                self.names.push(name.to_owned());
                self.names.len() - 1
            }
        }
    }
}
