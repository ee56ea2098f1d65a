//! One game's input, in a form that stays playable by hand whatever is cut out of it.

use arcade::Key;
use std::fmt::Write;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    /// A press, and the release so many frames later.
    Hold(Key, u64),
    Point(i32, i32),
    /// Text that needs no escapes.
    Type(&'static str),
    Wheel(i32),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Story {
    pub seed: u64,
    /// Each with its frame, in order.
    pub acts: Vec<(u64, Act)>,
    pub end: u64,
}

impl Story {
    pub fn cut_at(mut self, end: u64) -> Story {
        self.acts.retain(|(frame, _)| *frame <= end);
        Story { end, ..self }
    }

    /// The lines of its events, as a replay has them.
    pub fn events(&self) -> String {
        let (mut text, mut down) = (String::new(), Vec::<(u64, Key)>::new());
        let release = |text: &mut String, down: &mut Vec<(u64, Key)>, now: u64| {
            down.sort_by_key(|(until, _)| *until);
            let due = down.partition_point(|(until, _)| *until <= now);
            for (frame, key) in down.drain(..due) {
                let _ = writeln!(text, "{frame} release {}", key.name());
            }
        };
        for &(frame, act) in &self.acts {
            // A finger must come up before it can go down again.
            for (until, key) in &mut down {
                if matches!(act, Act::Hold(again, _) if again == *key) {
                    *until = frame.min(*until);
                }
            }
            release(&mut text, &mut down, frame);
            let _ = match act {
                Act::Hold(key, frames) => {
                    down.push((frame + frames, key));
                    writeln!(text, "{frame} press {}", key.name())
                }
                Act::Point(x, y) => writeln!(text, "{frame} mouse {x} {y}"),
                Act::Type(words) => writeln!(text, "{frame} type \"{words}\""),
                Act::Wheel(notches) => writeln!(text, "{frame} wheel {notches}"),
            };
        }
        release(&mut text, &mut down, self.end);
        text
    }

    pub fn replay(&self, game: &str) -> String {
        let is_new = |(_, act): &(u64, Act)| matches!(act, Act::Type(_) | Act::Wheel(_));
        let version = 1 + u8::from(self.acts.iter().any(is_new));
        let (Story { seed, end, .. }, events) = (self, self.events());
        format!("replay {version} {game}\nseed {seed}\n{events}end {end}\n")
    }
}
