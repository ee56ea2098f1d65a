//! Random players. Each has a few keys and a pace of its own: one that pressed every key all the
//! time would restart the game again and again, and never get far.

use super::controls::Controls;
use super::story::{Act, Story};
use arcade::Key;
use arcade::internal::{ALL_KEYS, Random};

const TYPED: [&str; 16] = [
    "a",
    "e",
    "Z",
    " ",
    "0",
    "7",
    "-",
    ".",
    "42",
    "yes",
    "é",
    "ß",
    "Hà Nội",
    "한글",
    "مصر",
    "😀",
];

pub struct Hands {
    pub random: Random,
    pub controls: Controls,
    pub window: (i32, i32),
}

#[derive(Clone, Copy)]
enum Habit {
    Key(Key),
    Pointer,
    Text,
    Wheel,
}

impl Hands {
    pub fn one_in(&mut self, count: u64) -> bool {
        self.random.below(count) == 0
    }

    /// Each doubling from `least` to `most` is as likely as the next.
    pub fn length(&mut self, least: u64, most: u64) -> u64 {
        let doublings = u64::from(most.div_ceil(least).ilog2());
        let low = least << self.random.below(doublings.max(1));
        (low + self.random.below(low + 1)).min(most)
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.random.below(items.len() as u64) as usize]
    }

    /// A new player takes over, for so many frames.
    pub fn play_on(&mut self, story: &mut Story, frames: u64) {
        let (habits, pace) = (self.habits(), self.length(4, 256));
        let (mut frame, longest_hold) = (story.end + 1, self.length(8, 512));
        story.end += frames;
        loop {
            frame += self.random.below(pace + 1);
            if frame > story.end || habits.is_empty() {
                return;
            }
            let act = match self.pick(&habits) {
                Habit::Key(key) => {
                    if key.name().starts_with("mouse") && !self.one_in(4) {
                        story.acts.push((frame, self.point()));
                    }
                    Act::Hold(key, self.length(1, longest_hold))
                }
                Habit::Pointer => self.point(),
                Habit::Text => Act::Type(self.pick(&TYPED)),
                Habit::Wheel => Act::Wheel(self.pick(&[-1, 1, -1, 1, -3, 3])),
            };
            story.acts.push((frame, act));
        }
    }

    fn habits(&mut self) -> Vec<Habit> {
        let mut habits: Vec<Habit> = self.controls.keys.iter().copied().map(Habit::Key).collect();
        habits.extend(self.controls.pointer.then_some(Habit::Pointer));
        habits.extend(self.controls.text.then_some(Habit::Text));
        habits.extend(self.controls.wheel.then_some(Habit::Wheel));
        let mut chosen = Vec::new();
        for habit in habits {
            let liking = self.pick(&[0, 0, 1, 1, 4]);
            chosen.extend(std::iter::repeat_n(habit, liking));
        }
        if self.one_in(if self.controls.any_key { 3 } else { 20 }) {
            for _ in 0..self.length(2, 64) {
                chosen.push(Habit::Key(self.pick(ALL_KEYS)));
            }
        }
        chosen
    }

    /// Bugs live at the edges, so the pointer goes there often.
    fn point(&mut self) -> Act {
        let [x, y] = [self.window.0, self.window.1].map(|side| match self.one_in(8) {
            true => self.pick(&[0, side - 1]),
            false => self.random.below(side as u64) as i32,
        });
        Act::Point(x, y)
    }
}
