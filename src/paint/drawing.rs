//! The list of what a frame draws. It is painted afterwards, or read by an exercise's check.

use super::cutout::Cutout;
use super::tiles::{MapPicture, Tiles};
use crate::values::color::Color;
use crate::values::limits::DRAWING_CALLS;
use crate::values::message::message;
use crate::values::rect::Rect;
use crate::values::vec2::sin_cos;
use std::ops::Range;
use std::rc::Rc;

pub type Point = (f64, f64);

/// Its places are on the screen: the camera has been taken off already.
pub enum Shape {
    Clear(Color),
    Rect(Rect, Color),
    /// With its thickness.
    Outline(Rect, f64, Color),
    /// With its radius.
    Circle(Point, f64, Color),
    /// The square round it, and its thickness.
    Ring(Rect, f64, Color),
    Ellipse(Rect, Color),
    /// With its thickness.
    Line(Point, Point, f64, Color),
    /// With its share of the drawing's corners.
    Polygon(Range<usize>, Color),
    Picture(PlacedPicture),
    Text(Box<Label>),
    Tiles(Box<Tiles>),
}

/// One drawing of a picture.
pub struct PlacedPicture {
    pub name: usize,
    pub rect: Rect,
    pub placing: Placing,
    pub style: Style,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub mirrored: bool,
    pub upside_down: bool,
    /// As shares of the width and the height, before any mirroring. Both are finite.
    pub pivot: (f32, f32),
    /// Clockwise, and always a finite number.
    pub degrees: f64,
    pub tint: Color,
    /// How white it is made, from 0 to 255.
    pub flash: u8,
    /// `None` until the game chooses.
    pub cutout: Option<Cutout>,
}

impl Style {
    pub const PLAIN: Style = Style {
        mirrored: false,
        upside_down: false,
        pivot: (0.5, 0.5),
        degrees: 0.0,
        tint: Color::WHITE,
        flash: 0,
        cutout: None,
    };

    /// Where the pivot is in a picture's box, from the box's middle.
    #[inline]
    pub fn pivot_from_middle(&self, width: f64, height: f64) -> Point {
        let x = (f64::from(self.pivot.0) - 0.5) * width;
        let y = (f64::from(self.pivot.1) - 0.5) * height;
        (
            if self.mirrored { -x } else { x },
            if self.upside_down { -y } else { y },
        )
    }

    /// How far the middle of a picture's box moves, when the picture turns round its pivot.
    #[inline]
    pub fn swing(&self, width: f64, height: f64) -> Point {
        if self.degrees == 0.0 || self.pivot == Style::PLAIN.pivot {
            return (0.0, 0.0);
        }
        let (x, y) = self.pivot_from_middle(width, height);
        let (sin, cos) = sin_cos(self.degrees);
        (x - (x * cos - y * sin), y - (x * sin + y * cos))
    }
}

/// How a picture goes with its box.
#[derive(Clone, Copy)]
pub enum Placing {
    Corner,
    Centered,
    Fitted,
    /// So many times its own size, with its pivot on the box's corner.
    Scaled(f64),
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
    /// The pictures among `names` that a map has brought along, and that no file is searched for.
    pub map_pictures: Vec<Rc<MapPicture>>,
    cameras: Vec<Camera>,
    tile_count: usize,
}

struct Camera {
    /// The index of the first shape that was drawn with it.
    first_shape: usize,
    place: Point,
}

/// Kept out of `push`, which runs for every shape.
#[cold]
fn stop_endless_drawing() -> ! {
    let problem = message!(
        "draw() drew more than {most} things in one frame. Is there a loop that never ends?",
        most = DRAWING_CALLS
    );
    problem.panic()
}

impl Drawing {
    pub fn reset(&mut self) {
        self.shapes.clear();
        self.names.clear();
        self.corners.clear();
        self.map_pictures.clear();
        self.cameras.clear();
        self.tile_count = 0;
    }

    pub fn push(&mut self, shape: Shape) {
        // Without this, an endless loop in `draw` would take all the memory there is. The first
        // shape is the library's own black background.
        if self.shapes.len() > DRAWING_CALLS || self.corners.len() > 10 * DRAWING_CALLS {
            stop_endless_drawing();
        }
        self.shapes.push(shape);
    }

    pub fn push_tiles(&mut self, tiles: Tiles) {
        self.tile_count += tiles.placed.len();
        if self.tile_count > 10 * DRAWING_CALLS {
            stop_endless_drawing();
        }
        self.push(Shape::Tiles(Box::new(tiles)));
    }

    /// Lets a shape name this picture.
    pub fn carry(&mut self, picture: &Rc<MapPicture>) {
        let is_it = |known: &Rc<MapPicture>| Rc::ptr_eq(known, picture);
        if !self.map_pictures.iter().any(is_it) {
            self.map_pictures.push(picture.clone());
        }
    }

    pub fn set_camera(&mut self, place: Point) {
        let first_shape = self.shapes.len();
        // One that nothing was drawn with is forgotten.
        self.cameras.pop_if(|last| last.first_shape == first_shape);
        self.cameras.push(Camera { first_shape, place });
    }

    /// The camera that the shape with this index was drawn with.
    pub fn camera_of(&self, shape: usize) -> Point {
        let earlier = self
            .cameras
            .partition_point(|camera| camera.first_shape <= shape);
        self.cameras[..earlier]
            .last()
            .map_or((0.0, 0.0), |camera| camera.place)
    }

    /// The camera for marked boxes and arrows. A game goes back to (0, 0) to write its score, so
    /// the last other one is taken for the world's.
    pub fn world_camera(&self) -> Point {
        let mut cameras = self.cameras.iter().map(|camera| camera.place);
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
