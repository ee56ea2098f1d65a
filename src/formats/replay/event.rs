//! A replay's events: what follows the frame number.

use super::quoting::{self, split_word, without_comment, wrong_shape};
use crate::values::input::{Event, TimedEvent};
use crate::values::key::Key;
use crate::values::message::{Message, message};
use crate::values::words::{did_you_mean, one_word, quoted};
use std::fmt::{self, Display};

/// Far outside any window, but near enough that a game's sums with the pointer do not overflow.
const FARTHEST_PIXEL: i32 = 1_000_000;
pub const MOST_NOTCHES: i32 = 1000;

/// Each event's first word, and an example of it.
const EXAMPLES: [(&str, &str); 6] = [
    ("press", "30 press left"),
    ("release", "30 release left"),
    ("mouse", "30 mouse 412 300"),
    ("type", "30 type \"hello\""),
    ("wheel", "30 wheel -1"),
    ("tune", "30 tune jump 6.5"),
];

/// A line of this kind, if `action` is the first word of an event.
pub fn example_of(action: &str) -> Option<&'static str> {
    let (_, example) = EXAMPLES.iter().find(|(name, _)| *name == action)?;
    Some(example)
}

pub fn parse_event(text: &str) -> Result<Event, Message> {
    let words: Vec<&str> = without_comment(text).split_whitespace().take(4).collect();
    let Some((action, rest)) = words.split_first() else {
        return Err(wrong_shape("30 press left"));
    };
    match (action.to_ascii_lowercase().as_str(), rest) {
        ("press", [key]) => Key::from_name(key).map(Event::Press),
        ("release", [key]) => Key::from_name(key).map(Event::Release),
        ("mouse", [x, y]) => Ok(Event::Mouse(pixel(x)?, pixel(y)?)),
        ("type", [_, ..]) => typed(quoting::read_text(split_word(text).1)?),
        ("wheel", [word]) => notches(word).map(Event::Wheel),
        ("tune", [name, word]) => Ok(Event::Tune(one_word(name).into(), tuned(word)?)),
        (lowercase, _) => match example_of(lowercase) {
            Some(example) => Err(wrong_shape(example)),
            None => Err(unknown_event(action)),
        },
    }
}

fn unknown_event(action: &str) -> Message {
    message!("{word} is not an event.", word = quoted(action))
        .and(did_you_mean(action, EXAMPLES.map(|(name, _)| name)))
        .and(message!(
            "The events are press, release, mouse, type, wheel and tune."
        ))
}

fn pixel(word: &str) -> Result<i32, Message> {
    match word.parse() {
        Ok(pixel) if (-FARTHEST_PIXEL..=FARTHEST_PIXEL).contains(&pixel) => Ok(pixel),
        _ => Err(message!(
            "{word} is not a place. Use whole pixels, up to {most}, as in \"mouse 412 300\".",
            word = quoted(word),
            most = FARTHEST_PIXEL
        )),
    }
}

fn notches(word: &str) -> Result<i32, Message> {
    match word.parse() {
        Ok(notches) if (-MOST_NOTCHES..=MOST_NOTCHES).contains(&notches) => Ok(notches),
        _ => Err(message!(
            "{word} is not a turn of the wheel. Use a whole number from {least} to {most}.",
            word = quoted(word),
            least = -MOST_NOTCHES,
            most = MOST_NOTCHES
        )),
    }
}

fn tuned(word: &str) -> Result<f64, Message> {
    match word.parse::<f64>() {
        Ok(value) if value.is_finite() => Ok(value),
        _ => Err(message!(
            "{word} is not a number. Write it with a point, as in \"tune jump 6.5\".",
            word = quoted(word)
        )),
    }
}

fn typed(text: String) -> Result<Event, Message> {
    if text.contains(char::is_control) {
        return Err(message!(
            "typed text has no line breaks or tabs. For a key, write \"30 press enter\"."
        ));
    }
    Ok(Event::Type(text.into()))
}

impl Event {
    /// The first version of the format that has this event.
    pub fn version(&self) -> u64 {
        match self {
            Event::Press(_) | Event::Release(_) | Event::Mouse(..) => 1,
            Event::Type(_) | Event::Wheel(_) | Event::Tune(..) => 2,
        }
    }
}

impl Display for TimedEvent {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let frame = self.frame;
        match &self.event {
            Event::Press(key) => write!(out, "{frame} press {}", key.name()),
            Event::Release(key) => write!(out, "{frame} release {}", key.name()),
            Event::Mouse(x, y) => write!(out, "{frame} mouse {x} {y}"),
            Event::Type(text) => write!(out, "{frame} type {}", quoting::in_quotes(text)),
            Event::Wheel(notches) => write!(out, "{frame} wheel {notches}"),
            Event::Tune(name, value) => write!(out, "{frame} tune {name} {value}"),
        }
    }
}
