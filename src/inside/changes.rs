//! Finds the steps of a frame that change one value.
//!
//! A line may reach the value under any name, as `bat.age` reaches `bats[2].age`. So the search
//! goes by addresses. A line changes the value if it changes the value itself, something inside it,
//! or something that holds it, such as its list.

use super::state::{find, part_named};
use super::text;
use super::view::{Place, Shape, View};
use std::collections::VecDeque;
use std::ops::Range;

const MOST_CHANGES: usize = 100;
/// The last part of a path that stands for the length of a list.
const LENGTH: &str = "len()";

/// A step, by its number in the frame and its site.
#[derive(Clone, Copy)]
pub struct StepId {
    pub number: u64,
    pub site: usize,
}

pub struct Change {
    pub step: StepId,
    pub old: String,
    pub new: String,
    /// Which part of the value it is, such as `[2].health`. It is empty for the whole.
    pub part: String,
    place: Option<Place>,
}

#[derive(Clone, Default)]
pub struct Reading {
    /// `None` if there is no such value.
    fingerprint: Option<u64>,
    text: String,
}

impl Reading {
    pub fn of(view: View) -> Reading {
        Reading {
            fingerprint: Some(text::fingerprint(view)),
            text: text::short(view),
        }
    }

    pub fn differs_from(&self, other: &Reading) -> bool {
        self.fingerprint != other.fingerprint
    }

    pub fn into_text(self) -> String {
        self.text
    }
}

/// A value that is being followed through one frame.
struct Target {
    path: Vec<String>,
    is_length: bool,
    /// The game, and each thing on the way down from it to the value.
    holders: Vec<Holder>,
    /// The memory of all that is inside the value.
    inside: Vec<Range<usize>>,
    at_start: Reading,
    /// What the changes so far have left. It is not known after a change of a part.
    expected: Option<Reading>,
}

struct Holder {
    place: Place,
    /// How many parts of the path lead to it.
    depth: usize,
}

impl Target {
    /// Finds the addresses from `view` down.
    fn follow(&mut self, mut view: View, mut depth: usize) {
        self.inside.clear();
        loop {
            let place = view.place;
            self.holders.push(Holder { place, depth });
            if let Shape::Pointer(inner) | Shape::Some(inner) = view.shape() {
                view = inner;
                continue;
            }
            let Some(name) = self.path.get(depth) else {
                break;
            };
            let Some(part) = part_named(view, name) else {
                return;
            };
            view = part;
            depth += 1;
        }
        if !self.is_length {
            add_memory(view, &mut self.inside);
        }
    }

    /// `view` is the holder at this depth.
    fn read(&self, view: View, depth: usize) -> Reading {
        match find(view, &self.path[depth..]) {
            None => Reading::default(),
            Some(list) if self.is_length => Reading::of(View::of(&list.part_count())),
            Some(value) => Reading::of(value),
        }
    }

    fn has_inside(&self, place: Place) -> bool {
        let mut ranges = self.inside.iter();
        place.size > 0 && ranges.any(|range| range.contains(&place.address))
    }
}

fn add_memory(view: View, ranges: &mut Vec<Range<usize>>) {
    let Place { address, size, .. } = view.place;
    match ranges.last_mut() {
        Some(last) if (last.start..=last.end).contains(&address) => {
            last.end = last.end.max(address + size);
        }
        _ => ranges.push(address..address + size),
    }
    match view.shape() {
        Shape::Pointer(inner) | Shape::Some(inner) => add_memory(inner, ranges),
        Shape::Fields(_, fields) => {
            for (_, field) in fields {
                add_memory(field, ranges);
            }
        }
        Shape::Map(entries) => {
            for (_, value) in entries {
                add_memory(value, ranges);
            }
        }
        Shape::List(length) => {
            for item in (0..length).filter_map(|index| view.item(index)) {
                add_memory(item, ranges);
            }
        }
        _ => {}
    }
}

/// Names each change by what is at its address now, at the end of the frame.
fn name_parts(view: View, name: &str, changes: &mut VecDeque<Change>) {
    for change in changes.iter_mut() {
        if change.place == Some(view.place) {
            change.part = name.to_owned();
        }
    }
    for (own_name, part) in text::parts(view, 0, usize::MAX) {
        let dot = if name.is_empty() || own_name.starts_with('[') {
            ""
        } else {
            "."
        };
        name_parts(part, &format!("{name}{dot}{own_name}"), changes);
    }
}

/// A line is about to write to something that matters to a target.
pub struct Touch {
    target: usize,
    /// The index of the holder that it writes to. With none, it writes to a part of the value.
    holder: Option<usize>,
    old: Reading,
}

pub struct ChangeSearch {
    targets: Vec<Target>,
    changes: VecDeque<Change>,
    /// The last call of a method named `restart`. It may be one of the learner's own.
    pub restart_call: Option<StepId>,
    /// That call, once the library has begun to make a new game. The addresses are then old.
    restart: Option<StepId>,
}

impl ChangeSearch {
    /// `game` is at the start of the frame, and must not move until its end.
    pub fn new(game: View, paths: &[Vec<String>]) -> ChangeSearch {
        let mut targets = Vec::new();
        for path in paths {
            let is_length = path.last().is_some_and(|part| part == LENGTH);
            let mut target = Target {
                path: path[..path.len() - usize::from(is_length)].to_vec(),
                is_length,
                holders: Vec::new(),
                inside: Vec::new(),
                at_start: Reading::default(),
                expected: None,
            };
            target.follow(game, 0);
            target.at_start = target.read(game, 0);
            target.expected = Some(target.at_start.clone());
            targets.push(target);
        }
        ChangeSearch {
            targets,
            changes: VecDeque::new(),
            restart_call: None,
            restart: None,
        }
    }

    pub fn has_every_value(&self) -> bool {
        let mut targets = self.targets.iter();
        targets.all(|target| target.at_start.fingerprint.is_some())
    }

    /// The library calls the game. After `update`, that can only be for a restart.
    pub fn note_outermost_call(&mut self) {
        self.restart = self.restart.or(self.restart_call);
    }

    pub fn before_write(&self, view: View) -> Vec<Touch> {
        let mut touches = Vec::new();
        if self.restart.is_some() {
            return touches;
        }
        for (index, target) in self.targets.iter().enumerate() {
            let mut holders = target.holders.iter();
            let holder = holders.position(|holder| holder.place == view.place);
            let old = match holder {
                Some(holder) => target.read(view, target.holders[holder].depth),
                None if target.has_inside(view.place) => Reading::of(view),
                None => continue,
            };
            touches.push(Touch {
                target: index,
                holder,
                old,
            });
        }
        touches
    }

    pub fn after_write(&mut self, step: StepId, touches: Vec<Touch>, view: View) {
        for touch in touches {
            let target = &mut self.targets[touch.target];
            let new = match touch.holder {
                Some(holder) if holder < target.holders.len() => {
                    // A list that has grown may have moved.
                    let depth = target.holders[holder].depth;
                    target.holders.truncate(holder);
                    target.follow(view, depth);
                    let new = target.read(view, depth);
                    if new.differs_from(&touch.old) {
                        target.expected = Some(new.clone());
                        // Other items may now be where the changed ones were.
                        for change in &mut self.changes {
                            change.place = None;
                        }
                    }
                    new
                }
                Some(_) => continue,
                None => {
                    let new = Reading::of(view);
                    if new.differs_from(&touch.old) {
                        target.expected = None;
                    }
                    new
                }
            };
            let place = touch.holder.is_none().then_some(view.place);
            self.add(step, touch.old, new, place);
        }
    }

    fn add(&mut self, step: StepId, old: Reading, new: Reading, place: Option<Place>) {
        if !new.differs_from(&old) {
            return;
        }
        if self.changes.len() == MOST_CHANGES {
            self.changes.pop_front();
        }
        let (old, new) = (old.text, new.text);
        self.changes.push_back(Change {
            step,
            old,
            new,
            part: String::new(),
            place,
        });
    }

    pub fn so_far(&self) -> &VecDeque<Change> {
        &self.changes
    }

    /// `None` if nothing has changed. The list is empty if the last change came from no known line.
    pub fn finish(mut self, game: View) -> Option<Vec<Change>> {
        for target in std::mem::take(&mut self.targets) {
            if let Some(value) = find(game, &target.path)
                && !self.changes.is_empty()
            {
                name_parts(value, "", &mut self.changes);
            }
            let now = target.read(game, 0);
            match (self.restart, target.expected) {
                (Some(step), old) => self.add(step, old.unwrap_or(target.at_start), now, None),
                (None, Some(expected)) if expected.differs_from(&now) => return Some(Vec::new()),
                (None, _) => {}
            }
        }
        if self.changes.is_empty() {
            return None;
        }
        Some(self.changes.into())
    }
}
