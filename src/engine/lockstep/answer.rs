//! What a game in lockstep writes.

use crate::formats::trace::DECIMAL_PLACES;
use crate::platform::program;
use crate::values::color::Color;
use crate::values::number::decimal;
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
            self.0.push_str(
                &field
                    .replace('\\', r"\\")
                    .replace('\t', r"\t")
                    .replace('\n', r"\n")
                    .replace('\r', r"\r"),
            );
        }
        self.0.push('\n');
    }

    pub fn shape(&mut self, kind: &str, numbers: [f64; 4], color: Option<Color>, rest: &[&str]) {
        let [a, b, c, d] = numbers.map(show);
        let color = color.map_or(String::new(), hex);
        self.line(kind, &[&[&*a, &b, &c, &d, &color], rest].concat());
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
