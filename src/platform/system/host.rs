//! What a page must be told, to outlive its game. A program catches its own panics, and has no page.

use crate::platform::common::{Page, PlayState};
use crate::values::input::TimedEvent;
use std::collections::VecDeque;

pub const REPORTS_PANICS: bool = false;

pub fn begin(_header: &dyn Fn() -> String, _end: u64) {}

pub fn set_input(_first_frame: u64, _script: &VecDeque<TimedEvent>) {}

pub fn will_play(_frame: u64) {}

pub fn page() -> Option<Page> {
    None
}

pub fn set_game_size(_width: i32, _height: i32) {}

pub fn will_draw(_state: &PlayState) {}

pub fn set_tuned(_report: &str) {}

pub fn panicked(_message: &str, _place: &str) {}
