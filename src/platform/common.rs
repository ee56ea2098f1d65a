//! The plain values that every back end takes.

// Each back end reads only the fields that its machine has a use for.
#![cfg_attr(target_family = "wasm", allow(dead_code))]

use std::path::PathBuf;

/// In the units of the pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub corner: (i32, i32),
    pub size: (u32, u32),
}

/// How a window should open.
pub struct WindowOptions<'a> {
    pub title: &'a str,
    pub fullscreen: bool,
    /// A picture is scaled with no smoothing.
    pub hard_edges: bool,
    /// Left out if it is on no display.
    pub place: Option<Place>,
}

#[derive(PartialEq)]
pub enum Typeface {
    InMemory(&'static [u8]),
    /// Only the parts that are needed are read.
    OnDisk(PathBuf),
}

/// Text in one direction and one script. It must hold no NUL.
pub struct Run {
    pub text: String,
    /// The four letters of ISO 15924, such as "Arab", if the script has rules of its own.
    pub script: Option<&'static str>,
    pub right_to_left: bool,
}

/// The web page around a game. It has play controls of its own.
#[derive(Clone, Copy, Debug)]
pub struct Page {
    /// The window's pixels to one of the page's.
    pub pixel_ratio: f64,
    /// The width and height that the controls cover of the window's bottom right corner, in the
    /// page's pixels. Both are 0 while the controls are below the window.
    pub covered_corner: (f64, f64),
    /// The player has a finger, and perhaps no keys.
    pub is_touched: bool,
}

/// What a page's play controls show.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub struct PlayState {
    pub frame: u64,
    pub paused: bool,
    pub inspector: bool,
    /// The two ends of the timeline.
    pub first_frame: u64,
    pub last_frame: u64,
    /// Such as "1/2×".
    pub speed: String,
    /// Of the watched values, or 0 while the game plays. The page compares it with a probed copy's.
    pub fingerprint: u32,
}
