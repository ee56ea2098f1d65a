//! What the player does, and what that adds up to.

use super::key::Key;

/// One thing that the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Press(Key),
    Release(Key),
    /// The pointer moved to this place, in the game's own pixels.
    Mouse(i32, i32),
}

/// An event, and the update that sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedEvent {
    pub frame: u64,
    pub event: Event,
}

/// The keys and the pointer, as one update sees them.
#[derive(Clone, Debug, Default)]
pub struct Input {
    pub held: Vec<Key>,
    /// This frame's presses, in order.
    pub pressed: Vec<Key>,
    pub released: Vec<Key>,
    pub pointer: (i32, i32),
}

impl Input {
    pub fn begin_frame(&mut self) {
        self.pressed.clear();
        self.released.clear();
    }

    pub fn apply(&mut self, event: Event) {
        match event {
            Event::Press(key) => {
                self.pressed.push(key);
                if !self.held.contains(&key) {
                    self.held.push(key);
                }
            }
            Event::Release(key) => {
                if self.held.contains(&key) {
                    self.held.retain(|held| *held != key);
                    self.released.push(key);
                }
            }
            Event::Mouse(x, y) => self.pointer = (x, y),
        }
    }
}
