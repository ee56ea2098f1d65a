//! A replay's `option`, `fingerprint` and `saved` lines.

use super::quoting::{self, split_word};
use crate::values::limits::{SAVED_BYTES, SAVED_VALUES};
use crate::values::saved::Saved;
use crate::values::words::{one_word, quoted};
use std::rc::Rc;

/// Far more than a game has flags or levels.
pub const MOST_SETTINGS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub name: String,
    pub value: String,
    pub line: usize,
}

/// Adds a line, `WORD NAME VALUE`, to the options or the fingerprints.
pub fn add(settings: &mut Vec<Setting>, line: &str, number: usize) -> Result<(), String> {
    let (name, rest) = split_word(split_word(line).1);
    insert(
        settings,
        name.to_lowercase(),
        quoting::read_option(rest)?,
        number,
    )?;
    if settings.len() > MOST_SETTINGS {
        return Err(format!(
            "a replay may have {MOST_SETTINGS} options at most. Remove some."
        ));
    }
    Ok(())
}

/// Adds a line, `saved NAME VALUE`, to the saved values.
pub fn add_saved(settings: &mut Vec<Setting>, line: &str, number: usize) -> Result<(), String> {
    let (name, rest) = split_word(split_word(line).1);
    let value = quoting::read_text(rest)?;
    if value.len() > SAVED_BYTES {
        return Err(format!(
            "a saved value may have {SAVED_BYTES} bytes at most. Make it shorter."
        ));
    }
    insert(settings, one_word(name), value, number)?;
    if settings.len() > SAVED_VALUES {
        return Err(format!(
            "a game may have {SAVED_VALUES} saved values at most. Remove some."
        ));
    }
    Ok(())
}

/// A line may repeat an earlier one, but not contradict it.
fn insert(
    settings: &mut Vec<Setting>,
    name: String,
    value: String,
    line: usize,
) -> Result<(), String> {
    match settings.iter().find(|old| old.name == name) {
        Some(old) if old.value == value => Ok(()),
        Some(old) => Err(format!(
            "line {} gives {} another value. Remove one of the two.",
            old.line,
            quoted(&old.name)
        )),
        None => {
            settings.push(Setting { name, value, line });
            Ok(())
        }
    }
}

pub fn saved_from(settings: Vec<Setting>) -> Saved {
    let entry = |setting: Setting| Rc::new((setting.name, setting.value));
    Saved(settings.into_iter().map(entry).collect())
}

pub fn saved_lines(saved: &Saved) -> String {
    let mut lines = String::new();
    for entry in &saved.0 {
        lines += &format!("saved {} {}\n", entry.0, quoting::write_text(&entry.1));
    }
    lines
}
