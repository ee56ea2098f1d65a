//! Edits the flags that go to a game.

use std::ffi::OsString;

pub fn add(flags: &mut Vec<OsString>, name: &str, value: impl Into<OsString>) {
    flags.push(OsString::from(name));
    flags.push(value.into());
}

/// Removes `--name VALUE` or `--name=VALUE`, and returns the value.
pub fn take(flags: &mut Vec<OsString>, name: &str) -> Option<OsString> {
    let prefix = format!("{name}=");
    let place = flags
        .iter()
        .position(|flag| flag == name || flag.to_string_lossy().starts_with(&prefix))?;
    let flag = flags.remove(place);
    if let Some(value) = flag.to_string_lossy().strip_prefix(&prefix) {
        Some(OsString::from(value))
    } else if place < flags.len() {
        Some(flags.remove(place))
    } else {
        None
    }
}
