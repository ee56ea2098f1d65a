//! A replay's `option`, `fingerprint` and `saved` lines.

use super::quoting::{self, split_word};
use crate::values::limits::{SAVED_BYTES, SAVED_VALUES};
use crate::values::message::{Message, message};
use crate::values::saved::{Saved, SavedValue};
use crate::values::words::{one_word, quoted};
use std::rc::Rc;

/// Far more than a game has flags or levels.
pub const MOST_SETTINGS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub name: String,
    pub value: String,
    /// 0 if it was not read from a file.
    pub line: usize,
}

impl Setting {
    pub fn new(name: &str, value: String) -> Setting {
        Setting {
            name: name.to_owned(),
            value,
            line: 0,
        }
    }
}

/// Adds a line, `WORD NAME VALUE`, to the options or the fingerprints.
pub fn add(settings: &mut Vec<Setting>, line: &str, number: usize) -> Result<(), Message> {
    let (name, rest) = name_and_rest(line);
    let setting = Setting {
        name: name.to_lowercase(),
        value: quoting::read_option(rest)?,
        line: number,
    };
    insert(settings, setting)?;
    if settings.len() > MOST_SETTINGS {
        return Err(message!(
            "a replay may have {most} options at most. Remove some.",
            most = MOST_SETTINGS
        ));
    }
    Ok(())
}

/// Adds a line, `saved NAME VALUE`, to the saved values.
pub fn add_saved(settings: &mut Vec<Setting>, line: &str, number: usize) -> Result<(), Message> {
    let (name, rest) = name_and_rest(line);
    let setting = Setting {
        name: one_word(name),
        value: quoting::read_text(rest)?,
        line: number,
    };
    if setting.value.len() > SAVED_BYTES {
        return Err(message!(
            "a saved value may have {most} bytes at most. Make it shorter.",
            most = SAVED_BYTES
        ));
    }
    insert(settings, setting)?;
    if settings.len() > SAVED_VALUES {
        return Err(message!(
            "a game may have {most} saved values at most. Remove some.",
            most = SAVED_VALUES
        ));
    }
    Ok(())
}

/// A line's second word, and all that follows it.
fn name_and_rest(line: &str) -> (&str, &str) {
    let (_first_word, rest) = split_word(line);
    split_word(rest)
}

/// A line may repeat an earlier one, but not contradict it.
fn insert(settings: &mut Vec<Setting>, new: Setting) -> Result<(), Message> {
    let Some(old) = settings.iter().find(|old| old.name == new.name) else {
        settings.push(new);
        return Ok(());
    };
    if old.value != new.value {
        return Err(message!(
            "line {line} gives {name} another value. Remove one of the two.",
            line = old.line,
            name = quoted(&old.name)
        ));
    }
    Ok(())
}

pub fn saved_from(settings: Vec<Setting>) -> Saved {
    let mut saved = Saved::default();
    for Setting { name, value, .. } in settings {
        saved.entries.push(Rc::new(SavedValue { name, value }));
    }
    saved
}

pub fn saved_lines(saved: &Saved) -> String {
    let mut lines = String::new();
    for entry in &saved.entries {
        lines += &format!(
            "saved {} {}\n",
            entry.name,
            quoting::write_text(&entry.value)
        );
    }
    lines
}
