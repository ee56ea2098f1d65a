//! What the player does, and what that adds up to.

use super::key::Key;

/// One thing that the player did.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Press(Key),
    Release(Key),
    /// The pointer moved to this place, in the game's own pixels.
    Mouse(i32, i32),
    /// Text with no control characters.
    Type(Box<str>),
    /// Notches. Positive is away from the player.
    Wheel(i32),
    /// A slider was moved. The name is as [`one_word`](super::words::one_word) gives it.
    Tune(Box<str>, f64),
}

/// An event, and the update that sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct TimedEvent {
    pub frame: u64,
    pub event: Event,
}

/// All that the player has done, as one update sees it.
#[derive(Clone, Debug, Default)]
pub struct Input {
    pub held: Vec<Key>,
    /// This frame's presses, in order.
    pub pressed: Vec<Key>,
    pub released: Vec<Key>,
    pub pointer: (i32, i32),
    pub typed: String,
    pub wheel: i32,
    /// Each slider that has ever been moved, with its value.
    pub tuned: Vec<TunedValue>,
}

/// Where a slider has been put.
#[derive(Clone, Debug)]
pub struct TunedValue {
    /// As a replay spells it.
    pub name: Box<str>,
    pub value: f64,
}

impl Input {
    pub fn begin_frame(&mut self) {
        self.pressed.clear();
        self.released.clear();
        self.typed.clear();
        self.wheel = 0;
    }

    pub fn apply(&mut self, event: &Event) {
        match event {
            Event::Press(key) => {
                self.pressed.push(*key);
                if !self.held.contains(key) {
                    self.held.push(*key);
                }
            }
            Event::Release(key) => {
                if self.held.contains(key) {
                    self.held.retain(|held| held != key);
                    self.released.push(*key);
                }
            }
            Event::Mouse(x, y) => self.pointer = (*x, *y),
            Event::Type(text) => self.typed += text,
            Event::Wheel(notches) => self.wheel = self.wheel.saturating_add(*notches),
            Event::Tune(name, value) => {
                self.tuned.retain(|tuned| tuned.name != *name);
                self.tuned.push(TunedValue {
                    name: name.clone(),
                    value: *value,
                });
            }
        }
    }

    pub fn tuned(&self, name: &str) -> Option<f64> {
        let tuned = self.tuned.iter().find(|tuned| *tuned.name == *name)?;
        Some(tuned.value)
    }
}
