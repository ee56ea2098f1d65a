//! The list of what a frame draws. It is painted afterwards, or read by an exercise's check.

use crate::values::color::Color;
use crate::values::limits::DRAWING_CALLS;
use crate::values::rect::Rect;

pub type Point = (f64, f64);

pub enum Shape {
    Clear(Color),
    Rect(Rect, Color),
    /// With its thickness.
    Outline(Rect, f64, Color),
    /// With its radius.
    Circle(Point, f64, Color),
    /// With its thickness.
    Line(Point, Point, f64, Color),
    Picture {
        name: usize,
        rect: Rect,
        placing: Placing,
        mirrored: bool,
    },
    Text(Box<Label>),
}

/// How a picture goes with its box.
#[derive(Clone, Copy)]
pub enum Placing {
    Corner,
    Centered,
    Fitted,
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Center,
    Right,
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
}

impl Drawing {
    pub fn reset(&mut self) {
        self.shapes.clear();
        self.names.clear();
    }

    pub fn push(&mut self, shape: Shape) {
        // Without this, an endless loop in `draw` would take all the memory there is.
        assert!(
            self.shapes.len() < DRAWING_CALLS,
            "draw() drew more than {DRAWING_CALLS} things in one frame. Is there a loop that never ends?"
        );
        self.shapes.push(shape);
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
