//! The inspector's table of watched values.

use super::pen::{AMBER, BLUE, DIM, PANEL, Pen, Side, TEXT, take_bottom, take_left, take_top};
use crate::classroom::action::Action;
use crate::classroom::changes::{ValueId, differ};
use crate::classroom::tools::Tools;
use crate::engine::timeline::Timeline;
use crate::game::watch::{Value, Watch, Watched, find_value};
use crate::values::color::Color;
use crate::values::long_text::start_of;
use crate::values::message::label;
use crate::values::number::brief;
use crate::values::rect::Rect;

const CHANGED: Color = AMBER.with_alpha(46);
/// The row of the value that a notice is about. It alone has dark letters.
const MARKED: Color = Color::rgb(255, 150, 150);
/// In units. With many values the rows get lower, and then they scroll.
const LOWEST_ROW: f64 = 19.0;
const HIGHEST_ROW: f64 = 28.0;
/// A longer text takes the cell of the old value too.
const MOST_LETTERS_IN_A_CELL: usize = 12;
const MOST_LETTERS_IN_A_ROW: usize = 30;

/// The cells of one row.
struct Cells {
    name: Rect,
    now: Rect,
    before: Rect,
}

impl Cells {
    fn of(row: Rect, unit: f64) -> Cells {
        let width = row.width - 12.0 * unit;
        let mut rest = Rect {
            x: row.x + 8.0 * unit,
            width,
            ..row
        };
        let name = take_left(&mut rest, 0.46 * width);
        let now = take_left(&mut rest, 0.29 * width);
        take_left(&mut rest, 0.02 * width);
        Cells {
            name,
            now,
            before: rest,
        }
    }
}

/// `marked` is the name of a value that must be seen.
pub fn draw(
    pen: &mut Pen,
    mut rest: Rect,
    timeline: &Timeline,
    watch: &Watch,
    tools: &mut Tools,
    marked: Option<&str>,
) {
    let unit = pen.unit;
    let headings = Cells::of(take_top(&mut rest, 22.0 * unit), unit);
    pen.label(headings.now, Side::Right, label!("now"), 14.0, DIM);
    pen.label(headings.before, Side::Right, label!("before"), 14.0, DIM);

    let count = watch.values.len();
    let height = (rest.height / count as f64).clamp(LOWEST_ROW * unit, HIGHEST_ROW * unit);
    let mut rows = ((rest.height + 0.5) / height) as usize;
    let scrolls = rows < count;
    if scrolls {
        // The last row turns the page.
        rows = rows.saturating_sub(1).max(1);
    }
    let marked = watch
        .values
        .iter()
        .position(|watched| Some(watched.name) == marked);
    if let Some(index) = marked
        && !tools.has_scrolled
    {
        tools.scroll = tools
            .scroll
            .max((index + 1).saturating_sub(rows))
            .min(index);
    }
    tools.scroll = tools.scroll.min(count.saturating_sub(rows));
    let shown = tools.scroll..count.min(tools.scroll + rows);
    if scrolls {
        pen.more(
            take_bottom(&mut rest, height),
            shown.clone(),
            count,
            Action::ShowValues,
        );
    }

    let earlier = timeline
        .frame()
        .checked_sub(1)
        .and_then(|frame| timeline.row(frame));
    for index in shown {
        let watched = &watch.values[index];
        let row = take_top(&mut rest, height);
        let old = earlier.and_then(|earlier| find_value(&earlier.values, watched.name, index));
        draw_row(pen, row, watched, old, marked == Some(index));
        let id = ValueId::at(index, &watch.values);
        if tools.picked == Some(id) {
            pen.screen.outline(row, 2.0 * unit, BLUE);
        }
        pen.on_click(row, Action::Pick(id));
    }
}

/// `old` is its value in the frame before.
fn draw_row(pen: &mut Pen, row: Rect, watched: &Watched, old: Option<&Value>, is_marked: bool) {
    let cells = Cells::of(row, pen.unit);
    let size = (row.height / pen.unit - 4.0).min(18.0);
    let changed_from = old.filter(|old| differ(old, &watched.value));
    let band = row.shrink(1);
    let (name_color, color, old_color) = if is_marked {
        pen.screen.rect(band, MARKED);
        (PANEL, PANEL, PANEL)
    } else if changed_from.is_some() {
        let width = 4.0 * pen.unit;
        pen.screen.rect(band, CHANGED);
        pen.screen.rect(Rect { width, ..band }, AMBER);
        (TEXT, AMBER, DIM)
    } else {
        (TEXT, TEXT, DIM)
    };
    pen.write(cells.name, Side::Left, watched.name, size - 1.0, name_color);
    let text = text_of(pen, &watched.value);
    if text.chars().count() > MOST_LETTERS_IN_A_CELL {
        let width = cells.before.right() - cells.now.x;
        let both = Rect { width, ..cells.now };
        return pen.write(both, Side::Left, &format!("▸ {text}"), size - 2.0, color);
    }
    if let Some(old) = changed_from {
        pen.write(
            cells.before,
            Side::Right,
            &text_of(pen, old),
            size - 2.0,
            old_color,
        );
    }
    pen.write(cells.now, Side::Right, &text, size, color);
}

fn text_of(pen: &Pen, value: &Value) -> String {
    match value {
        Value::Missing => pen.text_of(&label!("none")),
        Value::Number(number) => brief(*number),
        Value::Flag(_) | Value::Text(_) => value.show(0),
        Value::Long(text) => format!("{}…", start_of(text.kept(), MOST_LETTERS_IN_A_ROW)),
    }
}
