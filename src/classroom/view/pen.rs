//! The tools' colours, and the small pieces that their panels are made of.

use crate::classroom::action::{Action, Button};
use crate::game::screen::Screen;
use crate::values::color::Color;
use crate::values::direction::with_direction_marks;
use crate::values::language::{Language, speaking};
use crate::values::message::{Message, label};
use crate::values::rect::Rect;
use crate::values::vec2::Vec2;
use std::ops::Range;
use std::sync::Arc;

// Amber against blue stays apart with any colour blindness, and no colour is the only sign.
pub const PANEL: Color = Color::rgb(22, 26, 40);
pub const RAISED: Color = Color::rgb(48, 56, 82);
pub const SURROUND: Color = Color::rgb(38, 42, 58);
pub const TEXT: Color = Color::rgb(245, 247, 255);
pub const DIM: Color = Color::rgb(178, 187, 212);
pub const AMBER: Color = Color::rgb(255, 196, 61);
pub const BLUE: Color = Color::rgb(96, 200, 255);

#[derive(Clone, Copy)]
pub enum Side {
    Left,
    Middle,
    Right,
    /// Where a line starts in the pen's language.
    Start,
    End,
}

pub struct Pen<'a> {
    pub screen: &'a mut Screen,
    pub language: Arc<Language>,
    /// Pixels to a unit. Sizes of text, dots and lines are in units. Places are in pixels.
    pub unit: f64,
    pub buttons: Vec<Button>,
}

/// Cuts a strip off the top of `rest`.
pub fn take_top(rest: &mut Rect, height: f64) -> Rect {
    let strip = Rect { height, ..*rest };
    rest.y += height;
    rest.height -= height;
    strip
}

/// Cuts a strip off the bottom of `rest`.
pub fn take_bottom(rest: &mut Rect, height: f64) -> Rect {
    rest.height -= height;
    Rect {
        y: rest.bottom(),
        height,
        ..*rest
    }
}

/// Cuts a strip off the left of `rest`.
pub fn take_left(rest: &mut Rect, width: f64) -> Rect {
    let strip = Rect { width, ..*rest };
    rest.x += width;
    rest.width -= width;
    strip
}

impl Pen<'_> {
    /// Words of our own, ready to be drawn as one line.
    pub fn text_of(&self, words: &Message) -> String {
        let text = speaking(&self.language, || words.to_string());
        if self.language.is_right_to_left() {
            with_direction_marks(&text)
        } else {
            text
        }
    }

    /// Cuts a strip off the side of `rest` at which a line starts.
    pub fn take_start(&self, rest: &mut Rect, width: f64) -> Rect {
        if !self.language.is_right_to_left() {
            return take_left(rest, width);
        }
        rest.width -= width;
        Rect {
            x: rest.right(),
            width,
            ..*rest
        }
    }

    /// In units.
    pub fn width_of(&mut self, words: &Message, size: f64) -> f64 {
        self.width(&self.text_of(words), size) / self.unit
    }

    pub fn width(&mut self, text: &str, size: f64) -> f64 {
        self.screen.text_width(text, size * self.unit)
    }

    /// One line in `cell`. Text that is too long is made a little smaller, and then cut short.
    pub fn write(&mut self, cell: Rect, side: Side, text: &str, mut size: f64, color: Color) {
        let mut text = text.replace('\n', " ");
        // No letter is much wider than it is high, so short text need not be measured.
        if text.len() as f64 * size * self.unit > cell.width {
            let share = cell.width / self.width(&text, size).max(1.0);
            size *= share.clamp(0.8, 1.0);
            if share < 0.8 {
                let fitting = (text.chars().count() as f64 * share / 0.8) as usize;
                text = text.chars().take(fitting.saturating_sub(2)).collect();
                text.push('…');
            }
        }
        let size = (size * self.unit).floor();
        let top = cell.center_y() - 0.6 * size;
        match (side, self.language.is_right_to_left()) {
            (Side::Left, _) | (Side::Start, false) | (Side::End, true) => {
                self.screen.text(text, cell.x, top, size, color)
            }
            (Side::Middle, _) => self
                .screen
                .text_centered(text, cell.center_x(), top, size, color),
            _ => self.screen.text_right(text, cell.right(), top, size, color),
        }
    }

    /// The same for words of our own. A translation may be much longer than its English, and could
    /// lose its meaning if it were cut short, so it is made as small as it must be.
    pub fn label(&mut self, cell: Rect, side: Side, words: Message, mut size: f64, color: Color) {
        let text = self.text_of(&words);
        if !self.language.is_english() {
            size *= (cell.width / self.width(&text, size).max(1.0)).clamp(0.6, 1.0);
        }
        self.write(cell, side, &text, size, color);
    }

    pub fn dot(&mut self, middle: Vec2, radius: f64, color: Color) {
        self.screen
            .circle(middle.x, middle.y, radius * self.unit, color);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, thickness: f64, color: Color) {
        self.screen
            .line((from.x, from.y), (to.x, to.y), thickness * self.unit, color);
    }

    /// With a dark rim, so that it shows on any game.
    pub fn arrow(&mut self, from: Vec2, to: Vec2, color: Color) {
        const BARB_DEGREES: f64 = 25.8;
        let shaft = to - from;
        let barb = shaft.with_length((10.0 * self.unit).min(shaft.length() / 2.0));
        let starts = [
            from,
            to - barb.rotated(BARB_DEGREES),
            to - barb.rotated(-BARB_DEGREES),
        ];
        for (thickness, color) in [(5.0, PANEL), (2.6, color)] {
            for start in starts {
                self.line(start, to, thickness, color);
            }
            self.dot(from, thickness / 2.0 + 2.0, color);
        }
    }

    /// From now on, a click in this place does this.
    pub fn on_click(&mut self, place: Rect, action: Action) {
        self.buttons.push(Button { place, action });
    }

    /// A background that clicks do not pass through.
    pub fn panel(&mut self, rect: Rect, color: Color) {
        self.screen.rect(rect, color);
        self.on_click(rect, Action::Nothing);
    }

    pub fn button(&mut self, cell: Rect, words: Message, lit: bool, action: Action) {
        let face = cell.shrink(2.0 * self.unit);
        self.screen.rect(face, if lit { BLUE } else { RAISED });
        self.label(
            face,
            Side::Middle,
            words,
            15.0,
            if lit { PANEL } else { TEXT },
        );
        self.on_click(cell, action);
    }

    /// The line by a list that has `count` rows and shows those in `shown`. A click turns the
    /// page, since a touch screen has no wheel.
    pub fn more(
        &mut self,
        cell: Rect,
        shown: Range<usize>,
        count: usize,
        show: fn(usize) -> Action,
    ) {
        let words = label!("show {number} more", number = count - shown.len());
        let words = Message::verbatim('↕').and(words);
        self.label(cell, Side::Middle, words, 14.0, BLUE);
        let next = if shown.end < count { shown.end } else { 0 };
        self.on_click(cell, show(next));
    }

    /// The box of a [`tag`](Pen::tag), with its top-left corner at (0, 0).
    pub fn tag_size(&mut self, text: &str, size: f64) -> Rect {
        let width = self.width(text, size) + 0.6 * size * self.unit;
        Rect::new(0, 0, width, 1.4 * size * self.unit)
    }

    /// Text on a dark patch, which can be read over any game.
    pub fn tag(&mut self, place: Rect, text: &str, size: f64, color: Color) {
        self.screen.rect(place, PANEL.with_alpha(215));
        self.write(place, Side::Middle, text, size, color);
    }
}
