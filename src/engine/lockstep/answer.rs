//! What a game in lockstep writes.

use crate::formats::trace::DECIMAL_PLACES;
use crate::game::watch::{Value, Watch};
use crate::platform::program;
use crate::values::color::Color;
use crate::values::number::{decimal, write_decimal};
use crate::values::rect::Rect;
use std::io::Write;

/// The lines that answer one command.
///
/// A teacher's computer plays a game in an interpreter, where writing these is much of a check's
/// work. So they are written with few copies.
pub struct Answer(Vec<u8>);

impl Default for Answer {
    fn default() -> Answer {
        // The game's own printing may have left a line open.
        Answer(vec![b'\n'])
    }
}

impl Answer {
    /// The mark tells these lines from whatever the game itself prints.
    pub fn line(&mut self, kind: &str, fields: &[&str]) {
        self.begin_line(kind);
        self.end_line(fields);
    }

    /// A line for each watched value.
    pub fn values(&mut self, watch: &Watch) {
        for watched in &watch.values {
            self.begin_line("value\t");
            self.add_escaped(watched.name.as_bytes());
            match &watched.value {
                Value::Number(number) => {
                    self.0.push(b'\t');
                    write_decimal(&mut self.0, *number, DECIMAL_PLACES);
                    self.end_line(&[]);
                }
                Value::Text(text) => self.end_line(&[text]),
                other => self.end_line(&[&other.show(DECIMAL_PLACES)]),
            }
        }
    }

    /// Every shape's line starts with its box and its colour.
    pub fn shape(&mut self, kind: &str, rect: Rect, color: Option<Color>, rest: &[&str]) {
        self.begin_line(kind);
        for number in [rect.x, rect.y, rect.width, rect.height] {
            self.0.push(b'\t');
            write_decimal(&mut self.0, number, DECIMAL_PLACES);
        }
        self.0.push(b'\t');
        if let Some(color) = color {
            self.0.extend_from_slice(&hex_digits(color));
        }
        self.end_line(rest);
    }

    /// False if the other program has gone.
    pub fn send(&mut self) -> bool {
        let is_sent = program::output().write_all(&self.0).is_ok();
        self.0.truncate(1);
        is_sent
    }

    fn begin_line(&mut self, kind: &str) {
        self.0.extend_from_slice(b"@@");
        self.0.extend_from_slice(kind.as_bytes());
    }

    fn end_line(&mut self, fields: &[&str]) {
        for field in fields {
            self.0.push(b'\t');
            self.add_escaped(field.as_bytes());
        }
        self.0.push(b'\n');
    }

    /// A field cannot hold a tab or a line break.
    fn add_escaped(&mut self, field: &[u8]) {
        let mut copied = 0;
        for (index, byte) in field.iter().enumerate() {
            let escape = match byte {
                b'\\' => br"\\",
                b'\t' => br"\t",
                b'\n' => br"\n",
                b'\r' => br"\r",
                _ => continue,
            };
            self.0.extend_from_slice(&field[copied..index]);
            self.0.extend_from_slice(escape);
            copied = index + 1;
        }
        self.0.extend_from_slice(&field[copied..]);
    }
}

/// Splits a line at its tabs, and undoes its escapes.
pub fn fields(line: &str) -> Vec<String> {
    line.split('\t').map(unescape).collect()
}

fn unescape(field: &str) -> String {
    if !field.contains('\\') {
        return field.to_owned();
    }
    // Splitting at each `\\` first keeps `\\n` from being read as a line break.
    let mut parts = Vec::new();
    for part in field.split(r"\\") {
        let part = part.replace(r"\t", "\t");
        parts.push(part.replace(r"\n", "\n").replace(r"\r", "\r"));
    }
    parts.join("\\")
}

pub fn show(number: f64) -> String {
    decimal(number, DECIMAL_PLACES)
}

pub fn hex(color: Color) -> String {
    String::from_utf8_lossy(&hex_digits(color)).into_owned()
}

fn hex_digits(color: Color) -> [u8; 8] {
    const DIGITS: &[u8; 16] = b"0123456789abcdef";
    let mut rest = u32::from_be_bytes([color.red, color.green, color.blue, color.alpha]);
    let mut digits = [0; 8];
    for digit in &mut digits {
        *digit = DIGITS[(rest >> 28) as usize];
        rest <<= 4;
    }
    digits
}
