//! The timeline, with the buttons that move through it.

use super::pen::{
    AMBER, BLUE, DIM, PANEL, Pen, RAISED, Side, TEXT, take_bottom, take_left, take_top,
};
use crate::classroom::time_control::{Direction, TimeControl};
use crate::classroom::tools::Action;
use crate::engine::timeline::Timeline;
use crate::values::rect::Rect;

fn ends(timeline: &Timeline) -> (u64, u64) {
    (timeline.oldest(), timeline.last_known())
}

/// The bar below the game, while the inspector is open.
pub fn draw_full(pen: &mut Pen, bar: Rect, timeline: &Timeline, time: &TimeControl) {
    let unit = pen.unit;
    pen.panel(bar, PANEL);
    let mut rest = bar.shrink(10.0 * unit);
    let mut cell = |width: f64| take_left(&mut rest, width * unit);
    pen.button(cell(36.0), "↶", false, Action::BackToChange);
    pen.button(cell(36.0), "◀", false, Action::Step(Direction::Back));
    pen.button(
        cell(64.0),
        if time.paused { "Play" } else { "Pause" },
        time.paused,
        Action::Pause,
    );
    pen.button(cell(36.0), "▶", false, Action::Step(Direction::Forward));
    cell(8.0);
    pen.button(cell(30.0), "−", false, Action::Slower);
    pen.write(
        cell(48.0),
        Side::Middle,
        &time.speed_name(),
        16.0,
        if time.is_normal_speed() { TEXT } else { AMBER },
    );
    pen.button(cell(30.0), "+", false, Action::Faster);
    cell(10.0);

    let (first, last) = ends(timeline);
    draw_track(pen, take_top(&mut rest, 22.0 * unit), timeline);
    let labels = Rect {
        x: rest.x + 8.0 * unit,
        width: rest.width - 16.0 * unit,
        ..rest
    };
    pen.write(labels, Side::Left, &first.to_string(), 13.0, DIM);
    pen.write(labels, Side::Right, &last.to_string(), 13.0, DIM);
    if timeline.frame() < timeline.replay_end() {
        pen.write(labels, Side::Middle, "replay", 13.0, DIM);
    }
}

/// With the inspector shut: a small sign, and while paused a track along the bottom edge,
/// which is cut off `window`.
pub fn draw_slim(pen: &mut Pen, window: &mut Rect, timeline: &Timeline, time: &TimeControl) {
    let mut signs = Vec::new();
    if time.paused {
        signs.push(format!("Paused at frame {}", timeline.frame()));
        let strip = take_bottom(window, 20.0 * pen.unit);
        pen.screen.rect(strip, PANEL.with_alpha(150));
        draw_track(pen, strip, timeline);
    }
    if !time.is_normal_speed() {
        signs.push(format!("Speed {}", time.speed_name()));
    }
    if !signs.is_empty() {
        let text = signs.join("  ·  ");
        let mut place = pen.tag_box(&text, 18.0, 0.0, 0.0);
        place.y = window.bottom() - place.height;
        pen.tag(place, &text, 18.0, AMBER);
    }
}

fn draw_track(pen: &mut Pen, cell: Rect, timeline: &Timeline) {
    let radius = 8.0 * pen.unit;
    let track = cell.around(cell.width - 2.0 * radius, 0.75 * radius);
    let (first, last) = ends(timeline);
    let width = track.width * (timeline.frame() - first) as f64 / (last - first).max(1) as f64;
    pen.screen.rect(track, RAISED);
    pen.screen.rect(Rect { width, ..track }, BLUE);
    pen.screen
        .circle(track.x + width, track.center_y(), radius, TEXT);
    pen.buttons.push((
        cell.grow(4.0 * pen.unit),
        Action::Drag { track, first, last },
    ));
}
