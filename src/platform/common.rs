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
