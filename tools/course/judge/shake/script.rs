//! One game's input, in a form that stays playable by hand whatever is cut out of it.

use arcade::Key;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// A press, and the release so many frames later.
    Hold {
        key: Key,
        frames: u64,
    },
    Point {
        x: i32,
        y: i32,
    },
    /// Text that needs no escapes.
    Type(&'static str),
    Wheel(i32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub frame: u64,
    pub action: Action,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    pub seed: u64,
    /// In the order of their frames.
    pub steps: Vec<Step>,
    /// The last frame.
    pub end: u64,
}

impl Script {
    pub fn add(&mut self, frame: u64, action: Action) {
        self.steps.push(Step { frame, action });
    }

    pub fn cut_at(mut self, end: u64) -> Script {
        self.steps.retain(|step| step.frame <= end);
        self.end = end;
        self
    }

    /// The lines of its events, as a replay has them.
    pub fn events(&self) -> String {
        let mut text = String::new();
        let mut held: Vec<HeldKey> = Vec::new();
        for &Step { frame, action } in &self.steps {
            if let Action::Hold { key, .. } = action {
                // A key must come up before it can go down again.
                for earlier in &mut held {
                    if earlier.key == key {
                        earlier.until = earlier.until.min(frame);
                    }
                }
            }
            text += &release_keys(&mut held, frame);
            text += &match action {
                Action::Hold { key, frames } => {
                    let until = frame + frames;
                    held.push(HeldKey { key, until });
                    format!("{frame} press {}\n", key.name())
                }
                Action::Point { x, y } => format!("{frame} mouse {x} {y}\n"),
                Action::Type(words) => format!("{frame} type \"{words}\"\n"),
                Action::Wheel(notches) => format!("{frame} wheel {notches}\n"),
            };
        }
        text + &release_keys(&mut held, self.end)
    }

    /// The text of a replay file.
    pub fn replay(&self, game: &str) -> String {
        let needs_version_2 = self
            .steps
            .iter()
            .any(|step| matches!(step.action, Action::Type(_) | Action::Wheel(_)));
        let version = if needs_version_2 { 2 } else { 1 };
        let Script { seed, end, .. } = self;
        let events = self.events();
        format!("replay {version} {game}\nseed {seed}\n{events}end {end}\n")
    }
}

struct HeldKey {
    key: Key,
    /// The frame of its release.
    until: u64,
}

/// Takes out the keys whose time is up in this frame, and gives the lines of their releases.
fn release_keys(held: &mut Vec<HeldKey>, frame: u64) -> String {
    held.sort_by_key(|key| key.until);
    let due = held.partition_point(|key| key.until <= frame);
    let mut lines = String::new();
    for HeldKey { key, until } in held.drain(..due) {
        lines += &format!("{until} release {}\n", key.name());
    }
    lines
}
