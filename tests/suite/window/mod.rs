//! Real windows under Xvfb, played with real key and mouse events.

#![cfg(target_os = "linux")]

mod calls;
mod languages;
mod machines;
mod tools;
mod why;
