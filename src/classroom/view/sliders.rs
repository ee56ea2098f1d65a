//! A slider for each value that the game gives to `frame.tune`.

use super::pen::{AMBER, BLUE, DIM, Pen, RAISED, Side, TEXT, take_bottom, take_left, take_top};
use crate::classroom::action::Action;
use crate::classroom::tuning::Tuning;
use crate::game::world::{Slider, World};
use crate::values::message::Message;
use crate::values::number::brief;
use crate::values::rect::Rect;
use crate::values::vec2::Vec2;

const ROW_HEIGHT: f64 = 36.0;
const HANDLE_RADIUS: f64 = 7.0;
/// The rest of the panel is for the watched values.
const MOST_OF_THE_PANEL: f64 = 0.56;

/// Takes what it needs off the bottom of `rest`.
pub fn draw(pen: &mut Pen, rest: &mut Rect, world: &World, tuning: &mut Tuning) {
    let sliders = world.asked_for.sliders.borrow();
    let unit = pen.unit;
    if sliders.is_empty() {
        return;
    }
    let fitting = (rest.height * MOST_OF_THE_PANEL / (ROW_HEIGHT * unit)) as usize;
    let count = fitting.clamp(1, sliders.len());
    tuning.scroll = tuning.scroll.min(sliders.len() - count);
    let mut rows = take_bottom(rest, count as f64 * ROW_HEIGHT * unit);
    if count < sliders.len() {
        let cell = take_bottom(rest, 18.0 * unit);
        let shown = tuning.scroll..tuning.scroll + count;
        pen.more(cell, shown, sliders.len(), Action::ShowSliders);
    }
    pen.screen.rect(take_bottom(rest, 2.0 * unit), RAISED);
    for (index, slider) in sliders.iter().enumerate().skip(tuning.scroll).take(count) {
        let row = take_top(&mut rows, ROW_HEIGHT * unit);
        draw_slider(pen, row, index, slider, slider.value_in(world));
    }
}

fn draw_slider(pen: &mut Pen, mut row: Rect, index: usize, slider: &Slider, value: f64) {
    let unit = pen.unit;
    let is_moved = value != slider.usual;
    let width = row.width - 34.0 * unit;
    let clickable = take_left(&mut row, width);
    if is_moved {
        pen.button(
            row,
            Message::verbatim('↺'),
            false,
            Action::ResetSlider(index),
        );
    }

    let mut rest = clickable.around(width - 2.0 * HANDLE_RADIUS * unit, clickable.height);
    let mut value_cell = take_top(&mut rest, 20.0 * unit);
    let name_cell = take_left(&mut value_cell, 0.65 * width);
    let color = if is_moved { AMBER } else { TEXT };
    pen.write(name_cell, Side::Left, &slider.name, 15.0, TEXT);
    pen.write(value_cell, Side::Right, &brief(value), 16.0, color);

    let track = rest.around(rest.width, 4.0 * unit);
    draw_track(pen, track, slider, value);
    pen.on_click(
        clickable,
        Action::Slide {
            track,
            slider: index,
        },
    );
}

/// It has a mark at the value in the source, and a handle at `value`.
fn draw_track(pen: &mut Pen, track: Rect, slider: &Slider, value: f64) {
    let length_to = |value: f64| {
        ((value - slider.low) / (slider.high - slider.low)).clamp(0.0, 1.0) * track.width
    };
    let width = length_to(value);
    pen.screen.rect(track, RAISED);
    pen.screen.rect(Rect { width, ..track }, BLUE);
    let mark = Rect::new(track.x + length_to(slider.usual), track.center_y(), 0, 0);
    pen.screen
        .rect(mark.around(2.0 * pen.unit, 12.0 * pen.unit), DIM);
    pen.dot(
        Vec2::new(track.x + width, track.center_y()),
        HANDLE_RADIUS,
        TEXT,
    );
}
