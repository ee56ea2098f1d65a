//! The panel beside the game: the frame, the input, and the watched values.

use super::pen::{DIM, PANEL, Pen, RAISED, Side, TEXT, take_bottom, take_left, take_top};
use super::reader::Reader;
use super::{plot, sliders, watched};
use crate::classroom::action::Action;
use crate::classroom::tools::Tools;
use crate::engine::timeline::Timeline;
use crate::game::watch::Watch;
use crate::values::input::Input;
use crate::values::limits::{FRAMES_PER_SECOND, MARKS};
use crate::values::message::{Message, label};
use crate::values::rect::Rect;
use std::time::Duration;

/// In units. A lower panel keeps room for the values. It leaves out the input and the hint, and the
/// sliders too while a value is marked.
const LOWEST_FULL_PANEL: f64 = 330.0;

/// Each part takes what it needs off the top or the bottom. The values get the rest.
pub fn draw(
    pen: &mut Pen,
    panel: Rect,
    timeline: &Timeline,
    watch: &Watch,
    tools: &mut Tools,
    marked: Option<&str>,
    draw_time: Duration,
) {
    let unit = pen.unit;
    let world = timeline.now().world();
    pen.panel(panel, PANEL);
    let mut rest = panel.shrink(10.0 * unit);

    draw_heading(pen, take_top(&mut rest, 32.0 * unit), timeline.frame());
    let reader = reader_of(watch, tools, rest.width / unit);
    if let Some(reader) = &reader
        && reader.needs_whole_panel()
    {
        return reader.draw(pen, rest, &mut tools.reading);
    }
    let is_full = panel.height >= LOWEST_FULL_PANEL * unit;
    if is_full {
        let facts = [
            (label!("keys"), keys(&world.input)),
            (label!("mouse"), mouse(&world.input)),
            (label!("update"), times(tools.time.update_time, draw_time)),
        ];
        draw_facts(pen, &mut rest, facts);
    }
    take_top(&mut rest, 6.0 * unit);
    pen.screen.rect(take_top(&mut rest, 2.0 * unit), RAISED);

    draw_switches(pen, take_bottom(&mut rest, 36.0 * unit), tools);
    take_bottom(&mut rest, 6.0 * unit);
    if is_full || marked.is_none() {
        sliders::draw(pen, &mut rest, world, &mut tools.tuning);
    }
    if let Some(reader) = reader {
        let place = take_bottom(&mut rest, reader.height() * unit);
        reader.draw(pen, place, &mut tools.reading);
    } else if let Some(id) = tools.picked {
        let height = (150.0 * unit).min(rest.height / 2.0);
        plot::draw(pen, take_bottom(&mut rest, height), timeline, id);
    } else if is_full {
        let hint = if watch.areas.len() == MARKS || watch.motions.len() == MARKS {
            label!("Only {count} boxes and arrows show", count = MARKS)
        } else if watch.values.is_empty() {
            label!("Name values in fn watch to see them")
        } else {
            label!("Click a value to plot or read it")
        };
        pen.label(
            take_bottom(&mut rest, 22.0 * unit),
            Side::Middle,
            hint,
            14.0,
            DIM,
        );
    }
    watched::draw(pen, rest, timeline, watch, tools, marked);
}

/// If the value that is picked is a text. `width` is in units.
fn reader_of<'a>(watch: &'a Watch, tools: &Tools, width: f64) -> Option<Reader<'a>> {
    let id = tools.picked?;
    let value = &watch.values[id.index_in(&watch.values)?].value;
    Some(Reader::new(id, value.as_text()?, width))
}

fn draw_heading(pen: &mut Pen, cell: Rect, frame: u64) {
    let seconds = format!("{:.1}", frame as f64 / FRAMES_PER_SECOND as f64);
    pen.label(
        cell,
        Side::Start,
        label!("Frame {frame}", frame),
        24.0,
        TEXT,
    );
    pen.label(cell, Side::End, label!("{seconds} s", seconds), 16.0, DIM);
}

/// Each has its name first.
fn draw_facts(pen: &mut Pen, rest: &mut Rect, facts: [(Message, Message); 3]) {
    let mut name_width: f64 = 64.0;
    for (name, _) in &facts {
        name_width = name_width.max(pen.width_of(name, 15.0) + 6.0);
    }
    for (name, fact) in facts {
        let mut line = take_top(rest, 21.0 * pen.unit);
        let name_cell = pen.take_start(&mut line, name_width * pen.unit);
        pen.label(name_cell, Side::Start, name, 15.0, DIM);
        pen.label(line, Side::Start, fact, 15.0, TEXT);
    }
}

/// Those that are held, those that were only tapped, and what was typed.
fn keys(input: &Input) -> Message {
    let held = input.held_keys();
    let tapped = input.pressed.iter().filter(|key| !held.contains(key));
    let mut parts = Vec::new();
    for key in held.iter().chain(tapped) {
        parts.push(Message::verbatim(key.name()));
    }
    if !input.typed.is_empty() {
        parts.push(Message::verbatim(format!("\"{}\"", input.typed)));
    }
    if parts.is_empty() {
        return label!("none");
    }
    Message::joined(" ", parts)
}

fn mouse(input: &Input) -> Message {
    let (x, y) = input.pointer;
    if input.wheel == 0 {
        Message::verbatim(format!("{x}, {y}"))
    } else {
        label!("{x}, {y},  wheel {notches}", x, y, notches = input.wheel)
    }
}

fn times(update: Duration, draw: Duration) -> Message {
    let milliseconds = |time: Duration| format!("{:.2}", time.as_secs_f64() * 1000.0);
    label!(
        "{update_time} ms,  draw {draw_time} ms",
        update_time = milliseconds(update),
        draw_time = milliseconds(draw)
    )
}

fn draw_switches(pen: &mut Pen, mut row: Rect, tools: &Tools) {
    let width = row.width / 3.0;
    let mut draw_switch = |name: Message, is_on: bool, action: Action| {
        let words = Message::verbatim(if is_on { '☑' } else { '☐' }).and(name);
        pen.button(take_left(&mut row, width), words, is_on, action);
    };
    draw_switch(label!("Boxes"), tools.boxes, Action::Boxes);
    draw_switch(label!("Grid"), tools.grid, Action::Grid);
    draw_switch(label!("Trail"), tools.trail, Action::Trail);
}
