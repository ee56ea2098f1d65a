//! What the tools can be asked to do, and the keys that ask.

use super::changes::ValueId;
use super::time_control::Direction;
use crate::values::key::Key;
use crate::values::rect::Rect;

/// What a key of the tools, or a click on them, does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Quit,
    Pause,
    Step(Direction),
    BackToChange,
    Slower,
    Faster,
    Inspector,
    Help,
    Fullscreen,
    Gif,
    Boxes,
    Grid,
    Trail,
    Plot(ValueId),
    /// The timeline's track, and the frames at its two ends.
    Drag {
        track: Rect,
        first: u64,
        last: u64,
    },
    /// A slider's track, and the index of the slider.
    Slide {
        track: Rect,
        slider: usize,
    },
    /// Puts a slider back to the value in the source.
    ResetSlider(usize),
    /// Scrolls the watched values, so that the one with this index is the first.
    ShowValues(usize),
    /// The same for the sliders.
    ShowSliders(usize),
    /// The background of a panel.
    Nothing,
}

/// A part of the window that can be clicked.
#[derive(Clone, Copy)]
pub struct Button {
    pub place: Rect,
    pub action: Action,
}

impl Action {
    /// The letters after H count only with Ctrl, since every game receives them.
    pub fn of(key: Key) -> Option<Action> {
        Some(match key {
            Key::Escape => Action::Quit,
            Key::P => Action::Pause,
            Key::Comma => Action::Step(Direction::Back),
            Key::Period => Action::Step(Direction::Forward),
            Key::Backslash => Action::BackToChange,
            Key::LeftBracket => Action::Slower,
            Key::RightBracket => Action::Faster,
            Key::Tab => Action::Inspector,
            Key::H => Action::Help,
            Key::B => Action::Boxes,
            Key::G => Action::Grid,
            Key::T => Action::Trail,
            Key::S => Action::Gif,
            Key::F => Action::Fullscreen,
            Key::Z => Action::BackToChange,
            _ => return None,
        })
    }
}
