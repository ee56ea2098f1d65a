//! What a window reports.

use crate::values::key::Key;
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq)]
// A browser keeps its own F11 and F12.
#[cfg_attr(target_family = "wasm", allow(dead_code))]
pub enum WindowEvent {
    Quit,
    /// A key, mouse button or controller button. Never the repeat of one that is held.
    Down {
        key: Key,
        ctrl: bool,
    },
    Up(Key),
    /// Backspace or Delete is held long enough to repeat.
    Repeat(Key),
    /// Typed, while the window is set to typing.
    Text(String),
    /// What an input method has put together so far. Empty when it has finished.
    Composing(String),
    /// In the window's own units.
    Pointer(i32, i32),
    /// Positive is away from the user.
    Wheel(i32),
    FullscreenKey,
    /// F12, which asks what the frame on show did.
    WhyKey,
    /// The focus or a controller has gone, so no release will come.
    AllReleased,
    Focus(bool),
    Minimised(bool),
    NeedsRedraw,
    Dropped(PathBuf),
    /// A page's timeline was moved to this frame.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    Seek(u64),
    /// A slider's name, and where it was when the page last closed this game.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    Tuned(String, f64),
}
