//! A slider for each value that the game gives to `frame.tune`.

use super::pen::{AMBER, BLUE, DIM, Pen, RAISED, Side, TEXT, take_bottom, take_left, take_top};
use crate::classroom::action::Action;
use crate::classroom::tuning::Tuning;
use crate::game::world::Knob;
use crate::game::world::World;
use crate::values::number::brief;
use crate::values::rect::Rect;

const ROW_HEIGHT: f64 = 36.0;
/// The rest of the panel is for the watched values.
const MOST_OF_THE_PANEL: f64 = 0.56;

/// Takes what it needs off the bottom of `rest`.
pub fn draw(pen: &mut Pen, rest: &mut Rect, world: &World, tuning: &mut Tuning) {
    let (knobs, unit) = (world.habits.knobs.borrow(), pen.unit);
    if knobs.is_empty() {
        return;
    }
    let room =
        ((rest.height * MOST_OF_THE_PANEL / (ROW_HEIGHT * unit)) as usize).clamp(1, knobs.len());
    tuning.scroll = tuning.scroll.min(knobs.len() - room);
    let mut rows = take_bottom(rest, room as f64 * ROW_HEIGHT * unit);
    if room < knobs.len() {
        let cell = take_bottom(rest, 18.0 * unit);
        let shown = tuning.scroll..tuning.scroll + room;
        pen.more(cell, shown, knobs.len(), Action::ShowSliders);
    }
    pen.screen.rect(take_bottom(rest, 2.0 * unit), RAISED);
    for (index, knob) in knobs.iter().enumerate().skip(tuning.scroll).take(room) {
        let row = take_top(&mut rows, ROW_HEIGHT * unit);
        draw_slider(pen, row, index, knob, knob.value_in(world));
    }
}

fn draw_slider(pen: &mut Pen, mut row: Rect, index: usize, knob: &Knob, value: f64) {
    let (unit, radius) = (pen.unit, 7.0 * pen.unit);
    let is_moved = value != knob.usual;
    let width = row.width - 34.0 * unit;
    let mut slider = take_left(&mut row, width);
    if is_moved {
        pen.button(row, "↺", false, Action::Untune(index));
    }
    let whole = slider;
    let words = take_top(&mut slider, 20.0 * unit);
    let mut words = words.around(words.width - 2.0 * radius, words.height);
    let name = take_left(&mut words, 0.65 * width);
    pen.write(name, Side::Left, &knob.name, 15.0, TEXT);
    pen.write(
        words,
        Side::Right,
        &brief(value),
        16.0,
        if is_moved { AMBER } else { TEXT },
    );

    let track = slider.around(slider.width - 2.0 * radius, 4.0 * unit);
    let reach =
        |value: f64| ((value - knob.low) / (knob.high - knob.low)).clamp(0.0, 1.0) * track.width;
    pen.screen.rect(track, RAISED);
    pen.screen.rect(
        Rect {
            width: reach(value),
            ..track
        },
        BLUE,
    );
    let mark = Rect::new(track.x + reach(knob.usual), track.center_y(), 0, 0);
    pen.screen.rect(mark.around(2.0 * unit, 12.0 * unit), DIM);
    pen.screen
        .circle(track.x + reach(value), track.center_y(), radius, TEXT);
    pen.buttons
        .push((whole, Action::Slide { track, knob: index }));
}
