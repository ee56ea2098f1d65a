//! One watched text in full, on lines that scroll.

use super::pen::{BLUE, DIM, Pen, RAISED, SURROUND, Side, TEXT, take_bottom, take_left, take_top};
use super::text_lines::{INDENT, Line, index_width, lay_out};
use crate::classroom::action::Action;
use crate::classroom::changes::ValueId;
use crate::classroom::reading::Reading;
use crate::values::message::label;
use crate::values::rect::Rect;

/// Sizes are in units.
const SIZE: f64 = 15.0;
const LINE_HEIGHT: f64 = 20.0;
const HEADING_HEIGHT: f64 = 30.0;
const MARGIN: f64 = 6.0;
const TRACK_WIDTH: f64 = 18.0;
/// A text with more lines takes the whole panel.
const MOST_LINES_BELOW_VALUES: usize = 3;

pub struct Reader<'a> {
    id: ValueId,
    lines: Vec<Line<'a>>,
}

impl<'a> Reader<'a> {
    /// `width` is in units.
    pub fn new(id: ValueId, text: &'a str, width: f64) -> Reader<'a> {
        let room = (width - 2.0 * MARGIN - TRACK_WIDTH) / SIZE * 10.0;
        let lines = lay_out(text, room as usize);
        Reader { id, lines }
    }

    pub fn needs_whole_panel(&self) -> bool {
        self.lines.len() > MOST_LINES_BELOW_VALUES
    }

    /// In units, for all of its lines.
    pub fn height(&self) -> f64 {
        HEADING_HEIGHT + self.lines.len() as f64 * LINE_HEIGHT + 2.0 * MARGIN + 1.0
    }

    pub fn draw(&self, pen: &mut Pen, mut rest: Rect, reading: &mut Reading) {
        let unit = pen.unit;
        let mut heading = take_top(&mut rest, HEADING_HEIGHT * unit);
        let name_width = heading.width - 80.0 * unit;
        let name = take_left(&mut heading, name_width);
        pen.write(name, Side::Left, self.id.name, 16.0, BLUE);
        pen.button(heading, label!("Close"), false, Action::Pick(self.id));

        let count = self.lines.len();
        let rows_in = |room: Rect| ((room.height / unit - 2.0 * MARGIN) / LINE_HEIGHT) as usize;
        let scrolls = rows_in(rest) < count;
        let footer = take_bottom(&mut rest, if scrolls { 22.0 * unit } else { 0.0 });
        reading.fit(rows_in(rest).max(1), count);
        let shown = reading.first_line..count.min(reading.first_line + reading.rows);
        pen.screen.rect(rest, SURROUND);
        pen.on_click(rest, Action::TextLines);

        let width = rest.width - TRACK_WIDTH * unit;
        let mut page = take_left(&mut rest, width).shrink(MARGIN * unit);
        for line in &self.lines[shown.clone()] {
            draw_line(pen, take_top(&mut page, LINE_HEIGHT * unit), line);
        }
        if scrolls {
            let (first, last) = (shown.start + 1, shown.end);
            let place = label!("lines {first} to {last} of {count}", first, last, count);
            pen.label(footer, Side::Middle, place, 14.0, DIM);
            draw_track(pen, rest, reading);
        }
    }
}

fn draw_line(pen: &mut Pen, mut cell: Rect, line: &Line) {
    let tenth = SIZE * pen.unit / 10.0;
    take_left(&mut cell, (line.depth * INDENT) as f64 * tenth);
    if let Some(index) = line.index {
        let place = take_left(&mut cell, index_width(index) as f64 * tenth);
        pen.write(place, Side::Left, &format!("[{index}]"), 12.0, BLUE);
    }
    pen.write(cell, Side::Left, line.text, SIZE, TEXT);
}

fn draw_track(pen: &mut Pen, place: Rect, reading: &Reading) {
    let height = (32.0 * pen.unit).min(place.height / 2.0);
    // The handle's middle moves along this.
    let track = Rect {
        y: place.y + height / 2.0,
        height: place.height - height,
        ..place
    };
    let share = reading.first_line as f64 / reading.last_first_line.max(1) as f64;
    let y = place.y + share * track.height;
    pen.screen.rect(place, RAISED);
    let handle = Rect { y, height, ..place };
    pen.screen.rect(handle.shrink(3.0 * pen.unit), BLUE);
    pen.on_click(place, Action::DragText { track });
}
