//! Words over the game: a passing message, a banner, and why the game waits.

use super::pen::{AMBER, PANEL, Pen, Side, TEXT, take_top};
use crate::classroom::presence::Wait;
use crate::media::text::broken_for_tools;
use crate::platform::Page;
use crate::values::message::{Message, label};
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
                _ if pen.width(word, SIZE) > width => {
                    lines.extend(broken_for_tools(word, SIZE * pen.unit, width));
                }
                _ => lines.push(word.to_owned()),
            }
        }
    }
    for line in &mut lines {
        *line = pen.text_of(&Message::verbatim(&line));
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

/// A notice, as lines that take up no more than two fifths of the room that it is given.
pub struct Banner {
    lines: Vec<String>,
    line_height: f64,
    margin: f64,
    place: Rect,
}

impl Banner {
    /// Takes what it needs off the top of `rest`.
    pub fn take_top(pen: &mut Pen, rest: &mut Rect, text: &str) -> Banner {
        let line_height = (1.3 * SIZE * pen.unit).ceil();
        let margin = (8.0 * pen.unit).ceil();
        let mut lines = wrap(pen, text, rest.width - 2.0 * margin);
        let most = ((0.4 * rest.height / line_height) as usize).max(1);
        if lines.len() > most {
            lines.truncate(most);
            lines[most - 1] += " …";
        }
        let height = match lines.len() {
            0 => 0.0,
            count => count as f64 * line_height + 2.0 * margin,
        };
        Banner {
            lines,
            line_height,
            margin,
            place: take_top(rest, height),
        }
    }

    pub fn draw(&self, pen: &mut Pen) {
        let place = self.place;
        pen.panel(place, PANEL);
        pen.screen.outline(place, 2.0 * pen.unit, AMBER);
        let mut rest = place.shrink(self.margin);
        for (index, line) in self.lines.iter().enumerate() {
            let color = if index == 0 { AMBER } else { TEXT };
            pen.write(
                take_top(&mut rest, self.line_height),
                Side::Start,
                line,
                SIZE,
                color,
            );
        }
    }
}

/// Below the middle, where it hides neither a score nor a hero who starts in the centre.
pub fn draw_wait(pen: &mut Pen, stage: Rect, wait: Wait, page: Option<Page>) {
    let words = match (wait, page) {
        (_, Some(page)) if page.is_touched => label!("Touch the game to play"),
        (Wait::ForFirstKey, _) => label!("Press a key to start"),
        (Wait::ForFocus, Some(_)) => label!("Click the game to play"),
        (Wait::ForFocus, None) => label!("Click this window to play"),
    };
    let text = &pen.text_of(&words);
    let size = pen.tag_size(text, 28.0);
    let mut place = stage.around(size.width.min(stage.width), size.height);
    place.y += stage.height / 4.0;
    pen.tag(place, text, 28.0, AMBER);
}
