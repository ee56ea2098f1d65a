//! Keeps the page told of the game's input and frame.
//!
//! Here a panic cannot be caught, and an endless loop can only be ended from outside. Either way the
//! game's memory is lost. So the page gets the input before each update, and can play it again.

use super::{calls, printing};
use crate::platform::common::{Page, PlayState};
use crate::values::input::TimedEvent;
use std::collections::VecDeque;

/// So the words that explain a panic need not be in the program.
pub const REPORTS_PANICS: bool = true;

/// A run begins with this replay, which may have no events.
pub fn begin(header: &dyn Fn() -> String, end: u64) {
    calls::begin_replay(&header().as_str().into(), end as f64);
}

/// The input of `first_frame` and after is new, or has changed.
pub fn set_input(first_frame: u64, script: &VecDeque<TimedEvent>) {
    let first = script.partition_point(|timed| timed.frame < first_frame);
    let lines: String = script
        .range(first..)
        .map(|timed| format!("{timed}\n"))
        .collect();
    calls::set_input(first_frame as f64, &lines.as_str().into());
}

pub fn will_play(frame: u64) {
    printing::pass_on();
    calls::will_play(frame as f64);
}

pub fn page() -> Option<Page> {
    let mut corner = [0; 2];
    calls::covered_corner(&mut corner);
    let [width, height] = corner;
    Some(Page {
        pixel_ratio: calls::pixel_ratio(),
        covered_corner: (width.into(), height.into()),
        is_touched: calls::is_touched(),
    })
}

/// The page puts its controls where they leave most room for a game of this shape.
pub fn set_game_size(width: i32, height: i32) {
    calls::set_game_size(width, height);
}

pub fn will_draw(state: &PlayState) {
    calls::will_draw(
        state.frame as f64,
        state.paused,
        state.inspector,
        state.first_frame as f64,
        state.last_frame as f64,
        &state.speed.as_str().into(),
        state.fingerprint,
    );
}

/// A page may be closed at any time, so it gets each change of the tuned values at once.
pub fn set_tuned(report: &str) {
    calls::set_tuned(&report.into());
}

pub fn panicked(message: &str, place: &str) {
    printing::pass_on();
    calls::panicked(&message.into(), &place.into());
}
