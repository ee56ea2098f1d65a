//! Real windows under Xvfb, played with real key and mouse events.

#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;
mod desktop;
mod machines;
mod tools;
