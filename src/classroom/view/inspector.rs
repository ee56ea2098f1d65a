//! The panel beside the game: the frame, the input, and the watched values.

use super::pen::{
    AMBER, BLUE, DIM, PANEL, Pen, RAISED, Side, TEXT, take_bottom, take_left, take_top,
};
use super::{plot, sliders};
use crate::classroom::changes::differ;
use crate::classroom::tools::{Action, Tools};
use crate::engine::timeline::Timeline;
use crate::game::watch::{Value, Watch};
use crate::values::color::Color;
use crate::values::limits::FRAMES_PER_SECOND;
use crate::values::number::brief;
use crate::values::rect::Rect;
use std::time::Duration;

const CHANGED: Color = AMBER.with_alpha(46);
/// In units. With many values the rows get lower, and then they scroll.
const ROW_HEIGHTS: (f64, f64) = (19.0, 28.0);

pub fn draw(
    pen: &mut Pen,
    panel: Rect,
    timeline: &Timeline,
    watch: &Watch,
    tools: &mut Tools,
    draw_time: Duration,
) {
    let unit = pen.unit;
    pen.panel(panel, PANEL);
    let mut rest = panel.shrink(10.0 * unit);
    draw_facts(
        pen,
        &mut rest,
        timeline,
        [tools.time.update_time, draw_time],
    );

    let mut switches = take_bottom(&mut rest, 36.0 * unit);
    let width = switches.width / 3.0;
    for (name, on, action) in [
        ("Boxes", tools.boxes, Action::Boxes),
        ("Grid", tools.grid, Action::Grid),
        ("Trail", tools.trail, Action::Trail),
    ] {
        let text = format!("{} {name}", if on { '☑' } else { '☐' });
        pen.button(take_left(&mut switches, width), &text, on, action);
    }
    take_bottom(&mut rest, 6.0 * unit);
    sliders::draw(pen, &mut rest, timeline.now().world(), &mut tools.tuning);
    match tools.plotted {
        Some(which) => {
            let height = (150.0 * unit).min(rest.height / 2.0);
            plot::draw(pen, take_bottom(&mut rest, height), timeline, which);
        }
        None => {
            let hint = if watch.values.is_empty() {
                "Name values in fn watch to see them"
            } else {
                "Click a number to plot it"
            };
            pen.write(
                take_bottom(&mut rest, 22.0 * unit),
                Side::Middle,
                hint,
                14.0,
                DIM,
            );
        }
    }
    draw_values(pen, rest, timeline, watch, tools);
}

fn draw_facts(pen: &mut Pen, rest: &mut Rect, timeline: &Timeline, times: [Duration; 2]) {
    let unit = pen.unit;
    let frame = timeline.frame();
    let heading = take_top(rest, 32.0 * unit);
    pen.write(heading, Side::Left, &format!("Frame {frame}"), 24.0, TEXT);
    pen.write(
        heading,
        Side::Right,
        &format!("{:.1} s", frame as f64 / FRAMES_PER_SECOND as f64),
        16.0,
        DIM,
    );

    let input = &timeline.now().world().input;
    let tapped = input.pressed.iter().filter(|key| !input.held.contains(key));
    let keys: Vec<&str> = input
        .held
        .iter()
        .chain(tapped)
        .map(|key| key.name())
        .collect();
    let mut keys = keys.join(" ");
    if !input.typed.is_empty() {
        keys += &format!(" \"{}\"", input.typed);
    }
    let mut mouse = format!("{}, {}", input.pointer.0, input.pointer.1);
    if input.wheel != 0 {
        mouse += &format!(",  wheel {}", input.wheel);
    }
    let [update, draw] = times.map(|time| time.as_secs_f64() * 1000.0);
    for (name, text) in [
        (
            "keys",
            if keys.is_empty() {
                "none".to_owned()
            } else {
                keys
            },
        ),
        ("mouse", mouse),
        ("update", format!("{update:.2} ms,  draw {draw:.2} ms")),
    ] {
        let mut line = take_top(rest, 21.0 * unit);
        pen.write(
            take_left(&mut line, 64.0 * unit),
            Side::Left,
            name,
            15.0,
            DIM,
        );
        pen.write(line, Side::Left, &text, 15.0, TEXT);
    }
    take_top(rest, 6.0 * unit);
    pen.screen.rect(take_top(rest, 2.0 * unit), RAISED);
}

/// The cells for a name, its value, and its value in the frame before.
fn columns(pen: &Pen, row: Rect) -> [Rect; 3] {
    let mut rest = Rect {
        x: row.x + 8.0 * pen.unit,
        width: row.width - 12.0 * pen.unit,
        ..row
    };
    let width = rest.width;
    let cells = [
        take_left(&mut rest, 0.46 * width),
        take_left(&mut rest, 0.29 * width),
    ];
    take_left(&mut rest, 0.02 * width);
    [cells[0], cells[1], rest]
}

fn shown(value: &Value) -> String {
    match value {
        Value::Missing => "none".to_owned(),
        Value::Number(number) => brief(*number),
        _ => value.show(0),
    }
}

fn draw_values(
    pen: &mut Pen,
    mut rest: Rect,
    timeline: &Timeline,
    watch: &Watch,
    tools: &mut Tools,
) {
    let unit = pen.unit;
    let [_, now, before] = columns(pen, take_top(&mut rest, 22.0 * unit));
    pen.write(now, Side::Right, "now", 14.0, DIM);
    pen.write(before, Side::Right, "before", 14.0, DIM);

    let count = watch.values.len();
    let height = (rest.height / count as f64).clamp(ROW_HEIGHTS.0 * unit, ROW_HEIGHTS.1 * unit);
    let mut room = ((rest.height + 0.5) / height) as usize;
    if room < count {
        room = room.saturating_sub(1);
    }
    tools.scroll = tools.scroll.min(count.saturating_sub(room));
    if room < count {
        let cell = take_bottom(&mut rest, height);
        let shown = tools.scroll..tools.scroll + room;
        pen.more(cell, shown, count, Action::ShowValues);
    }

    let size = (height / unit - 4.0).min(18.0);
    let earlier = timeline
        .frame()
        .checked_sub(1)
        .and_then(|frame| timeline.row(frame));
    for (index, (name, value)) in watch
        .values
        .iter()
        .enumerate()
        .skip(tools.scroll)
        .take(room)
    {
        let row = take_top(&mut rest, height);
        let [name_cell, now, before] = columns(pen, row);
        let old = earlier
            .and_then(|row| row.value(name, index))
            .filter(|old| differ(old, value));
        if let Some(old) = old {
            let band = row.shrink(1);
            pen.screen.rect(band, CHANGED);
            pen.screen.rect(
                Rect {
                    width: 4.0 * unit,
                    ..band
                },
                AMBER,
            );
            pen.write(before, Side::Right, &shown(old), size - 2.0, DIM);
        }
        pen.write(name_cell, Side::Left, name, size - 1.0, TEXT);
        pen.write(
            now,
            Side::Right,
            &shown(value),
            size,
            if old.is_some() { AMBER } else { TEXT },
        );
        let namesakes = watch.values[..index].iter();
        let which = (*name, namesakes.filter(|(other, _)| other == name).count());
        if tools.plotted == Some(which) {
            pen.screen.outline(row, 2.0 * unit, BLUE);
        }
        pen.buttons.push((row, Action::Plot(which)));
    }
}
