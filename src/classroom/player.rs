//! The real keyboard and mouse, until an update takes them.

use crate::formats::replay::MOST_NOTCHES;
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
    /// Where each slider was last put.
    pub tuned: Vec<(Box<str>, f64)>,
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

    /// A held key presses again, as Backspace does in an editor.
    pub fn repeat(&mut self, key: Key) {
        if self.held.contains(&key) {
            self.wait(Event::Press(key));
        }
    }

    pub fn type_text(&mut self, text: &str) {
        let text = text.replace(char::is_control, "");
        if !text.is_empty() {
            self.wait(Event::Type(text.into()));
        }
    }

    pub fn turn_wheel(&mut self, notches: i32) {
        if notches != 0 {
            self.wait(Event::Wheel(notches.clamp(-MOST_NOTCHES, MOST_NOTCHES)));
        }
    }

    pub fn tune(&mut self, name: &str, value: f64) {
        self.tuned.retain(|(old, _)| **old != *name);
        self.tuned.push((name.into(), value));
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
        for (name, value) in &self.tuned {
            if seen.tuned(name) != Some(*value) {
                events.push(Event::Tune(name.clone(), *value));
            }
        }
        let count = self.one_frames_worth();
        events.extend(self.waiting.drain(..count));
        if !self.waiting.is_empty() {
            return events;
        }
        let mut after = seen.clone();
        for event in &events {
            after.apply(event);
        }
        let let_go = after.held.iter().filter(|key| !self.held.contains(key));
        events.extend(let_go.map(|key| Event::Release(*key)));
        let unseen = self.held.iter().filter(|key| !after.held.contains(key));
        events.extend(unseen.map(|key| Event::Press(*key)));
        events
    }

    /// An update cannot tell whether a Backspace came before its text or after it, and a Vietnamese
    /// keyboard sends several with the new letter in an instant. So each edit gets its own frame.
    fn one_frames_worth(&self) -> usize {
        let (mut has_text, mut has_edit) = (false, false);
        let overfills = |event: &Event| match event {
            Event::Press(Key::Backspace | Key::Enter) => {
                std::mem::replace(&mut has_edit, true) || has_text
            }
            Event::Type(_) => {
                has_text = true;
                has_edit
            }
            _ => false,
        };
        let count = self.waiting.iter().position(overfills);
        count.unwrap_or(self.waiting.len())
    }
}
