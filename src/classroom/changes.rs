//! Finds the last frame in which a watched value changed.

use crate::engine::timeline::Timeline;
use crate::game::watch::Value;

/// A watched value's name, and how many before it have the same one, as those from a loop do.
pub type Which = (&'static str, usize);

/// A life is lost when one of these goes down, or one of the next goes up or comes true.
const LIVES: [&str; 3] = ["lives", "hearts", "health"];
const LOSSES: [&str; 3] = ["falls", "deaths", "game_over"];

pub fn value_at(timeline: &Timeline, frame: u64, (name, place): Which) -> Option<&Value> {
    let values = timeline.row(frame)?.values.iter();
    let (_, value) = values.filter(|(known, _)| *known == name).nth(place)?;
    Some(value)
}

/// NaN is unequal even to itself, but one that stays NaN has not changed.
pub fn differ(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Number(old), Value::Number(new)) if old.is_nan() => !new.is_nan(),
        _ => old != new,
    }
}

/// The latest frame, up to the one on show, that changed `picked`, or else that cost a life.
pub fn last(timeline: &Timeline, picked: Option<Which>) -> Option<(u64, &'static str)> {
    for frame in (timeline.oldest() + 1..=timeline.frame()).rev() {
        let pair = |which| [frame - 1, frame].map(|frame| value_at(timeline, frame, which));
        let found = match picked {
            Some(which) => match pair(which) {
                [Some(old), Some(new)] => differ(old, new).then_some(which.0),
                [old, new] => (old != new).then_some(which.0),
            },
            None => LIVES
                .into_iter()
                .chain(LOSSES)
                .find(|name| match pair((name, 0)) {
                    [Some(Value::Number(old)), Some(Value::Number(new))]
                        if LIVES.contains(name) =>
                    {
                        new < old
                    }
                    [Some(Value::Number(old)), Some(Value::Number(new))] => new > old,
                    [Some(Value::Flag(old)), Some(Value::Flag(new))] => *new && !old,
                    _ => false,
                }),
        };
        if let Some(name) = found {
            return Some((frame, name));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::{Value, differ};

    #[test]
    fn a_value_that_stays_nan_has_not_changed() {
        let (nan, one) = (Value::Number(f64::NAN), Value::Number(1.0));
        assert!(!differ(&nan, &nan) && !differ(&one, &one));
        assert!(differ(&nan, &one) && differ(&one, &nan) && differ(&nan, &Value::Missing));
    }
}
