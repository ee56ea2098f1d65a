use crate::paint::drawing::{Align, Drawing, Label, Placing, Shape};
use crate::values::color::Color;
use crate::values::number::Number;
use crate::values::rect::Rect;
use std::fmt::Display;

/// Where your game draws. (0, 0) is the top-left corner, and y grows downward.
///
/// What you draw later lies on top. You may draw partly or wholly outside the screen.
pub struct Screen {
    pub(crate) drawing: Drawing,
    pub(crate) title: Option<String>,
    pub(crate) high_scores: Box<dyn Fn(&str) -> i32>,
    mirrored: bool,
    font: Option<usize>,
}

impl Screen {
    pub(crate) fn new() -> Screen {
        Screen {
            drawing: Drawing::default(),
            title: None,
            high_scores: Box::new(|_| 0),
            mirrored: false,
            font: None,
        }
    }

    /// Forgets all that was drawn and set.
    pub(crate) fn reset(&mut self) {
        self.drawing.reset();
        (self.title, self.mirrored, self.font) = (None, false, None);
    }

    /// Fills the whole screen with one colour.
    pub fn clear(&mut self, color: Color) {
        self.drawing.push(Shape::Clear(color));
    }

    /// Draws a filled box.
    pub fn rect(&mut self, rect: Rect, color: Color) {
        self.drawing.push(Shape::Rect(rect, color));
    }

    /// Draws the border of a box, `thickness` pixels wide, just inside its edges.
    pub fn outline(&mut self, rect: Rect, thickness: impl Number, color: Color) {
        self.drawing
            .push(Shape::Outline(rect, thickness.to_f64(), color));
    }

    /// Draws a filled circle with its middle at (`x`, `y`).
    pub fn circle(&mut self, x: impl Number, y: impl Number, radius: impl Number, color: Color) {
        self.drawing.push(Shape::Circle(
            (x.to_f64(), y.to_f64()),
            radius.to_f64(),
            color,
        ));
    }

    /// Draws a line between two points: `screen.line((0, 300), (800, 300), 2, Color::WHITE)`.
    pub fn line(
        &mut self,
        from: (impl Number, impl Number),
        to: (impl Number, impl Number),
        thickness: impl Number,
        color: Color,
    ) {
        let (from, to) = (
            (from.0.to_f64(), from.1.to_f64()),
            (to.0.to_f64(), to.1.to_f64()),
        );
        self.drawing
            .push(Shape::Line(from, to, thickness.to_f64(), color));
    }

    /// Draws a picture at its own size, with its top-left corner at (`x`, `y`).
    ///
    /// The name is a built-in picture such as `"smiley"`, or a file in your `assets` folder:
    /// `"cat"` finds `assets/cat.png`. A name that is not found stops the game with a message.
    pub fn picture(&mut self, name: &str, x: impl Number, y: impl Number) {
        self.place(name, Rect::new(x, y, 0, 0), Placing::Corner);
    }

    /// Draws a picture at its own size, with its middle on the middle of `rect`.
    pub fn picture_centered(&mut self, name: &str, rect: Rect) {
        self.place(name, rect, Placing::Centered);
    }

    /// Draws a picture as large as fits in `rect`. The picture keeps its shape.
    pub fn picture_fitted(&mut self, name: &str, rect: Rect) {
        self.place(name, rect, Placing::Fitted);
    }

    fn place(&mut self, name: &str, rect: Rect, placing: Placing) {
        let name = self.drawing.name_index(name);
        self.drawing.push(Shape::Picture {
            name,
            rect,
            placing,
            mirrored: self.mirrored,
        });
    }

    /// After `set_mirrored(true)`, pictures face the other way, until `set_mirrored(false)` or the
    /// end of this `draw`.
    pub fn set_mirrored(&mut self, mirrored: bool) {
        self.mirrored = mirrored;
    }

    /// Writes text, or a number, with its top-left corner at (`x`, `y`). The letters are `size`
    /// pixels high, and `\n` starts a new line.
    pub fn text(
        &mut self,
        text: impl Display,
        x: impl Number,
        y: impl Number,
        size: impl Number,
        color: Color,
    ) {
        self.write(
            &text,
            Align::Left,
            (x.to_f64(), y.to_f64()),
            size.to_f64(),
            color,
        );
    }

    /// Like [`text`](Screen::text), but `x` is the middle of each line. `y` is still the top.
    pub fn text_centered(
        &mut self,
        text: impl Display,
        x: impl Number,
        y: impl Number,
        size: impl Number,
        color: Color,
    ) {
        self.write(
            &text,
            Align::Center,
            (x.to_f64(), y.to_f64()),
            size.to_f64(),
            color,
        );
    }

    /// Like [`text`](Screen::text), but `x` is the right end of each line. `y` is still the top.
    pub fn text_right(
        &mut self,
        text: impl Display,
        x: impl Number,
        y: impl Number,
        size: impl Number,
        color: Color,
    ) {
        self.write(
            &text,
            Align::Right,
            (x.to_f64(), y.to_f64()),
            size.to_f64(),
            color,
        );
    }

    fn write(
        &mut self,
        text: &dyn Display,
        align: Align,
        (x, y): (f64, f64),
        size: f64,
        color: Color,
    ) {
        let label = Label {
            text: text.to_string(),
            x,
            y,
            size,
            color,
            align,
            font: self.font,
        };
        self.drawing.push(Shape::Text(Box::new(label)));
    }

    /// Writes the rest of this `draw`'s text in another font: `"comic"` finds `assets/comic.ttf`.
    /// The built-in font is `"sans"`.
    pub fn set_font(&mut self, name: &str) {
        self.font = Some(self.drawing.name_index(name));
    }

    /// Shows this in the window's title bar for this frame, in place of the game's `TITLE`.
    pub fn set_title(&mut self, title: impl Display) {
        self.title = Some(title.to_string());
    }

    /// The best score that [`Frame::report_score`](crate::Frame::report_score) has saved in
    /// `table`, or 0. Only `draw` can see it, so that an old score never changes how a replay goes.
    pub fn high_score(&self, table: &str) -> i32 {
        (self.high_scores)(table)
    }
}
