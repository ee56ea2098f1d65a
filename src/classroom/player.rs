//! The real keyboard and mouse, until an update takes them.

use crate::values::input::{Event, Input};
use crate::values::key::Key;

/// More events than this pile up only during a pause, and are dropped.
const MOST_WAITING: usize = 256;

#[derive(Default)]
pub struct Player {
    held: Vec<Key>,
    waiting: Vec<Event>,
    /// In the game's pixels. `None` until the pointer has been seen.
    pub pointer: Option<(i32, i32)>,
}

impl Player {
    pub fn press(&mut self, key: Key) {
        if !self.held.contains(&key) {
            self.held.push(key);
            self.wait(Event::Press(key));
        }
    }

    pub fn release(&mut self, key: Key) {
        if self.held.contains(&key) {
            self.held.retain(|held| *held != key);
            self.wait(Event::Release(key));
        }
    }

    pub fn release_all(&mut self) {
        for key in self.held.clone() {
            self.release(key);
        }
    }

    fn wait(&mut self, event: Event) {
        if self.waiting.len() < MOST_WAITING {
            self.waiting.push(event);
        }
    }

    /// Drops taps that were made while the game was not listening.
    pub fn forget_taps(&mut self) {
        self.waiting.clear();
    }

    /// The events that lead from what the game has `seen` to what is really so. After a rewind or
    /// a replay the two differ, and a key would otherwise stay stuck.
    pub fn take_events(&mut self, seen: &Input) -> Vec<Event> {
        let moved = self.pointer.filter(|pointer| *pointer != seen.pointer);
        let mut events: Vec<Event> = moved.map(|(x, y)| Event::Mouse(x, y)).into_iter().collect();
        events.append(&mut self.waiting);
        let mut after = seen.clone();
        for event in &events {
            after.apply(*event);
        }
        events.extend(
            after
                .held
                .iter()
                .filter(|key| !self.held.contains(key))
                .map(|key| Event::Release(*key)),
        );
        events.extend(
            self.held
                .iter()
                .filter(|key| !after.held.contains(key))
                .map(|key| Event::Press(*key)),
        );
        events
    }
}
