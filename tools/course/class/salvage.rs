//! Reads what is still whole in a roll that is cut short, or has a slip in it.

use super::roll::{RemovedSeat, Roll};
use super::secrets;
use anyhow::Result;
use serde::de::DeserializeOwned;
use serde_json::Deserializer;

/// A code or a key that is lost is made anew.
pub fn roll(text: &str) -> Result<Roll> {
    let mut roll = Roll::for_new_class()?;
    if let Some(code) = secret(text, "code") {
        roll.code = code;
    }
    if let Some(key) = secret(text, "teacherKey") {
        roll.teacher_key = key;
    }
    roll.today = field(text, "today").unwrap_or_default();
    roll.hides_solutions = field(text, "hidesSolutions").unwrap_or_default();
    roll.is_closed = field(text, "isClosed").unwrap_or_default();
    roll.language = field(text, "language").unwrap_or_default();

    for (start, _) in text.match_indices('{') {
        let Some(entry) = first_value::<RemovedSeat>(&text[start..]) else {
            continue;
        };
        if entry.seat.ensure_whole().is_err() {
            continue;
        }
        if entry.ensure_whole().is_ok() {
            roll.removed.push(entry);
        } else if !roll.seats.iter().any(|seat| seat.is_twin_of(&entry.seat)) {
            roll.seats.push(entry.seat);
        }
    }
    Ok(roll)
}

fn secret(text: &str, name: &str) -> Option<String> {
    field(text, name).filter(|secret: &String| secrets::can_be_typed(secret))
}

pub fn field<T: DeserializeOwned>(text: &str, name: &str) -> Option<T> {
    let (_, after_name) = text.split_once(&format!("\"{name}\""))?;
    first_value(after_name.trim_start().strip_prefix(':')?)
}

/// What follows the value does not matter.
fn first_value<T: DeserializeOwned>(text: &str) -> Option<T> {
    T::deserialize(&mut Deserializer::from_str(text)).ok()
}
