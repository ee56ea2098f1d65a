//! The timeline, with the buttons that move through it.

use super::pen::{
    AMBER, BLUE, DIM, PANEL, Pen, RAISED, Side, TEXT, take_bottom, take_left, take_top,
};
use crate::classroom::action::Action;
use crate::classroom::time_control::{Direction, TimeControl};
use crate::engine::timeline::Timeline;
use crate::values::message::{Message, label};
use crate::values::rect::Rect;

/// The bar below the game, while the inspector is open.
pub fn draw_full(pen: &mut Pen, bar: Rect, timeline: &Timeline, time: &TimeControl) {
    let unit = pen.unit;
    pen.panel(bar, PANEL);
    let mut rest = bar.shrink(10.0 * unit);
    draw_buttons(pen, &mut rest, time);

    draw_track(pen, take_top(&mut rest, 22.0 * unit), timeline);
    let labels = Rect {
        x: rest.x + 8.0 * unit,
        width: rest.width - 16.0 * unit,
        ..rest
    };
    pen.write(
        labels,
        Side::Left,
        &timeline.oldest().to_string(),
        13.0,
        DIM,
    );
    pen.write(
        labels,
        Side::Right,
        &timeline.last_known().to_string(),
        13.0,
        DIM,
    );
    if timeline.frame() < timeline.replay_end() {
        pen.label(labels, Side::Middle, label!("replay"), 13.0, DIM);
    }
}

/// For a pause with the inspector shut: a track along the bottom edge, which is cut off `window`.
pub fn draw_slim(pen: &mut Pen, window: &mut Rect, timeline: &Timeline) {
    let strip = take_bottom(window, 20.0 * pen.unit);
    pen.screen.rect(strip, PANEL.with_alpha(150));
    draw_track(pen, strip, timeline);
}

/// With the inspector shut, it tells of a pause or an unusual speed.
pub fn draw_sign(pen: &mut Pen, window: Rect, timeline: &Timeline, time: &TimeControl) {
    let mut signs = Vec::new();
    if time.paused {
        signs.push(label!("Paused at frame {frame}", frame = timeline.frame()));
    }
    if !time.is_normal_speed() {
        signs.push(label!("Speed {speed}", speed = time.speed_name()));
    }
    if !signs.is_empty() {
        let text = pen.text_of(&Message::joined("  ·  ", signs));
        let mut place = pen.tag_size(&text, 18.0);
        place.y = window.bottom() - place.height;
        pen.tag(place, &text, 18.0, AMBER);
    }
}

fn draw_track(pen: &mut Pen, cell: Rect, timeline: &Timeline) {
    let radius = 8.0 * pen.unit;
    let track = cell.around(cell.width - 2.0 * radius, 0.75 * radius);
    let first = timeline.oldest();
    let last = timeline.last_known();
    let width = track.width * (timeline.frame() - first) as f64 / (last - first).max(1) as f64;
    pen.screen.rect(track, RAISED);
    pen.screen.rect(Rect { width, ..track }, BLUE);
    pen.screen
        .circle(track.x + width, track.center_y(), radius, TEXT);
    pen.on_click(
        cell.grow(4.0 * pen.unit),
        Action::Drag { track, first, last },
    );
}

/// Takes what it needs off the left of `rest`.
fn draw_buttons(pen: &mut Pen, rest: &mut Rect, time: &TimeControl) {
    let unit = pen.unit;
    let widest = pen
        .width_of(&label!("Play"), 15.0)
        .max(pen.width_of(&label!("Pause"), 15.0));
    let pause_width = (widest + 10.0).clamp(64.0, 110.0);
    let mut cell = |width: f64| take_left(rest, width * unit);
    let play_or_pause = if time.paused {
        label!("Play")
    } else {
        label!("Pause")
    };
    let sign = |sign: char| Message::verbatim(sign);
    let speed_color = if time.is_normal_speed() { TEXT } else { AMBER };
    pen.button(cell(36.0), sign('↶'), false, Action::BackToChange);
    pen.button(cell(36.0), sign('◀'), false, Action::Step(Direction::Back));
    pen.button(cell(pause_width), play_or_pause, time.paused, Action::Pause);
    pen.button(
        cell(36.0),
        sign('▶'),
        false,
        Action::Step(Direction::Forward),
    );
    cell(8.0);
    pen.button(cell(30.0), sign('−'), false, Action::Slower);
    pen.write(
        cell(48.0),
        Side::Middle,
        &time.speed_name(),
        16.0,
        speed_color,
    );
    pen.button(cell(30.0), sign('+'), false, Action::Faster);
    cell(10.0);
}
