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
    /// Asks `course why` about the frame on show.
    Why,
    /// Plots a number or opens a text, or puts it away again.
    Pick(ValueId),
    /// Picks the next watched value, or none after the last.
    PickNext,
    /// The lines of a text that is open. The wheel scrolls them.
    TextLines,
    /// The upright track beside those lines.
    DragText {
        track: Rect,
    },
    /// Scrolls those lines by as many as are in sight.
    TurnPage(Direction),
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
    /// The keys after H count only with Ctrl, since every game receives them.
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
            Key::Y => Action::Why,
            Key::O => Action::PickNext,
            Key::Up => Action::TurnPage(Direction::Back),
            Key::Down => Action::TurnPage(Direction::Forward),
            _ => return None,
        })
    }
}
