//! What a page must be told, to outlive its game. A program catches its own panics, and has no page.

use crate::values::input::TimedEvent;
use std::collections::VecDeque;

pub fn begin(_header: &dyn Fn() -> String, _end: u64) {}

pub fn set_input(_first_frame: u64, _script: &VecDeque<TimedEvent>) {}

pub fn will_play(_frame: u64) {}

pub fn will_draw(_frame: u64, _paused: bool, _inspector: bool) {}

pub fn panicked(_message: &str, _place: &str) {}
