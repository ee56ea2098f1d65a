//! Words over the game: a passing message, a banner, and why the game waits.

use super::pen::{AMBER, PANEL, Pen, Side, TEXT, take_top};
use crate::classroom::presence::Wait;
use crate::values::message::label;
use crate::values::rect::Rect;

const SIZE: f64 = 18.0;

/// Breaks at line ends, and between words where a line would be wider than `width`.
fn wrap(pen: &mut Pen, text: &str, width: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for paragraph in text.lines() {
        let first = lines.len();
        for word in paragraph.split_whitespace() {
            match lines[first..].last_mut() {
                Some(line) if pen.width(&format!("{line} {word}"), SIZE) < width => {
                    *line += &format!(" {word}");
                }
                _ => lines.push(word.to_owned()),
            }
        }
    }
    lines
}

/// In the bottom right corner, where games keep little.
pub fn draw_toast(pen: &mut Pen, stage: Rect, text: &str) {
    let lines = wrap(pen, text, 0.9 * stage.width);
    let mut place = Rect::default();
    for line in &lines {
        let size = pen.tag_size(line, SIZE);
        place.width = place.width.max(size.width).min(stage.width);
        place.height = size.height.ceil();
    }
    place.x = stage.right() - place.width;
    place.y = stage.bottom() - place.height * lines.len() as f64;
    for line in lines {
        pen.tag(place, &line, SIZE, TEXT);
        place.y += place.height;
    }
}

/// A notice, as lines that take up no more than two fifths of `stage`.
pub struct Banner {
    lines: Vec<String>,
    line_height: f64,
    margin: f64,
}

impl Banner {
    pub fn new(pen: &mut Pen, stage: Rect, text: &str) -> Banner {
        let line_height = (1.3 * SIZE * pen.unit).ceil();
        let margin = (8.0 * pen.unit).ceil();
        let mut lines = wrap(pen, text, stage.width - 2.0 * margin);
        let most = ((0.4 * stage.height / line_height) as usize).max(1);
        if lines.len() > most {
            lines.truncate(most);
            lines[most - 1] += " …";
        }
        Banner {
            lines,
            line_height,
            margin,
        }
    }

    pub fn height(&self) -> f64 {
        match self.lines.len() {
            0 => 0.0,
            count => count as f64 * self.line_height + 2.0 * self.margin,
        }
    }

    pub fn draw(&self, pen: &mut Pen, place: Rect) {
        pen.panel(place, PANEL);
        pen.screen.outline(place, 2.0 * pen.unit, AMBER);
        let mut rest = place.shrink(self.margin);
        for (index, line) in self.lines.iter().enumerate() {
            let color = if index == 0 { AMBER } else { TEXT };
            pen.write(
                take_top(&mut rest, self.line_height),
                Side::Left,
                line,
                SIZE,
                color,
            );
        }
    }
}

/// Below the middle, where it hides neither a score nor a hero who starts in the centre.
pub fn draw_wait(pen: &mut Pen, stage: Rect, wait: Wait) {
    let words = match wait {
        Wait::ForFirstKey => label!("Press a key to start"),
        Wait::ForFocus => label!("Click this window to play"),
    };
    let text = &words.to_string();
    let size = pen.tag_size(text, 28.0);
    let mut place = stage.around(size.width.min(stage.width), size.height);
    place.y += stage.height / 4.0;
    pen.tag(place, text, 28.0, AMBER);
}
