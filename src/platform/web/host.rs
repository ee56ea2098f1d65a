//! Keeps the page told of the game's input and frame.
//!
//! Here a panic cannot be caught, and an endless loop can only be ended from outside. Either way the
//! game's memory is lost. So the page gets the input before each update, and can play it again.

use super::{calls, printing};
use crate::values::input::TimedEvent;
use std::collections::VecDeque;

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

pub fn will_draw(frame: u64, paused: bool, inspector: bool) {
    calls::will_draw(frame as f64, paused, inspector);
}

pub fn panicked(message: &str, place: &str) {
    printing::pass_on();
    calls::panicked(&message.into(), &place.into());
}
