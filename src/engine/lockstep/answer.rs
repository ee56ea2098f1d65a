//! What a game in lockstep writes.

use crate::formats::trace::DECIMAL_PLACES;
use crate::game::watch::Watch;
use crate::platform::program;
use crate::values::color::Color;
use crate::values::number::decimal;
use crate::values::rect::Rect;
use std::io::Write;

/// The lines that answer one command.
#[derive(Default)]
pub struct Answer(String);

impl Answer {
    /// The mark tells these lines from whatever the game itself prints.
    pub fn line(&mut self, kind: &str, fields: &[&str]) {
        self.0.push_str("@@");
        self.0.push_str(kind);
        for field in fields {
            self.0.push('\t');
            self.0.push_str(&escaped(field));
        }
        self.0.push('\n');
    }

    /// A line for each watched value.
    pub fn values(&mut self, watch: &Watch) {
        for watched in &watch.values {
            self.line(
                "value",
                &[watched.name, &watched.value.show(DECIMAL_PLACES)],
            );
        }
    }

    /// Every shape's line starts with its box and its colour.
    pub fn shape(&mut self, kind: &str, rect: Rect, color: Option<Color>, rest: &[&str]) {
        let [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map(show);
        let color = color.map(hex).unwrap_or_default();
        let mut fields: Vec<&str> = vec![&x, &y, &width, &height, &color];
        fields.extend(rest);
        self.line(kind, &fields);
    }

    /// False if the other program has gone.
    pub fn send(&mut self) -> bool {
        // The game's own printing may have left a line open.
        let text = format!("\n{}", std::mem::take(&mut self.0));
        program::output().write_all(text.as_bytes()).is_ok()
    }
}

pub fn show(number: f64) -> String {
    decimal(number, DECIMAL_PLACES)
}

pub fn hex(color: Color) -> String {
    let parts = [color.red, color.green, color.blue, color.alpha];
    format!("{:08x}", u32::from_be_bytes(parts))
}

/// A field cannot hold a tab or a line break.
fn escaped(field: &str) -> String {
    field
        .replace('\\', r"\\")
        .replace('\t', r"\t")
        .replace('\n', r"\n")
        .replace('\r', r"\r")
}
