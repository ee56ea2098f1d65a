//! Finds the last frame in which a watched value changed.

use crate::engine::timeline::Timeline;
use crate::game::watch::{Value, Watched};

/// Tells one watched value from all the others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ValueId {
    pub name: &'static str,
    /// How many before it have the same name, as those from a loop do.
    pub repeat: usize,
}

impl ValueId {
    pub fn first_called(name: &'static str) -> ValueId {
        ValueId { name, repeat: 0 }
    }

    pub fn at(index: usize, values: &[Watched]) -> ValueId {
        let name = values[index].name;
        let before = values[..index].iter();
        ValueId {
            name,
            repeat: before.filter(|other| other.name == name).count(),
        }
    }

    pub fn index_in(self, values: &[Watched]) -> Option<usize> {
        let mut of_this_name = (0..values.len()).filter(|index| values[*index].name == self.name);
        of_this_name.nth(self.repeat)
    }
}

/// A frame in which a value changed.
pub struct Change {
    pub frame: u64,
    pub name: &'static str,
}

/// A life is lost when one of these goes down, or one of the next goes up or comes true.
const LIVES: [&str; 3] = ["lives", "hearts", "health"];
const LOSSES: [&str; 3] = ["falls", "deaths", "game_over"];

pub fn value_at(timeline: &Timeline, frame: u64, id: ValueId) -> Option<&Value> {
    let values = &timeline.row(frame)?.values;
    Some(&values[id.index_in(values)?].value)
}

/// NaN is unequal even to itself, but one that stays NaN has not changed.
pub fn differ(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Number(old), Value::Number(new)) if old.is_nan() => !new.is_nan(),
        _ => old != new,
    }
}

/// The latest frame, up to the one on show, that changed `picked`, or else that cost a life.
pub fn last(timeline: &Timeline, picked: Option<ValueId>) -> Option<Change> {
    for frame in (timeline.oldest() + 1..=timeline.frame()).rev() {
        if let Some(id) = picked {
            if has_changed(timeline, frame, id) {
                return Some(Change {
                    frame,
                    name: id.name,
                });
            }
            continue;
        }
        for name in LIVES.into_iter().chain(LOSSES) {
            if shows_lost_life(timeline, frame, name) {
                return Some(Change { frame, name });
            }
        }
    }
    None
}

fn has_changed(timeline: &Timeline, frame: u64, id: ValueId) -> bool {
    match (
        value_at(timeline, frame - 1, id),
        value_at(timeline, frame, id),
    ) {
        (Some(old), Some(new)) => differ(old, new),
        (None, None) => false,
        _ => true,
    }
}

fn shows_lost_life(timeline: &Timeline, frame: u64, name: &'static str) -> bool {
    let id = ValueId::first_called(name);
    match (
        value_at(timeline, frame - 1, id),
        value_at(timeline, frame, id),
    ) {
        (Some(Value::Number(old)), Some(Value::Number(new))) => {
            if LIVES.contains(&name) {
                new < old
            } else {
                new > old
            }
        }
        (Some(Value::Flag(false)), Some(Value::Flag(true))) => true,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::{Value, differ};

    #[test]
    fn a_value_that_stays_nan_has_not_changed() {
        let nan = Value::Number(f64::NAN);
        let one = Value::Number(1.0);
        assert!(!differ(&nan, &nan) && !differ(&one, &one));
        assert!(differ(&nan, &one) && differ(&one, &nan) && differ(&nan, &Value::Missing));
    }
}
