//! A replay's `option` and `fingerprint` lines.

use super::{without_comment, wrong_shape};
use crate::values::words::quoted;
use std::fmt::{self, Display};

/// Far more than a game has flags.
const MOST_SETTINGS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub name: String,
    pub value: String,
    pub line: usize,
}

/// Adds a line to those of its kind. It may repeat an earlier one, but not contradict it.
pub fn add(settings: &mut Vec<Setting>, line: &str, number: usize) -> Result<(), String> {
    let new = parse(line, number)?;
    match settings.iter().find(|old| old.name == new.name) {
        Some(old) if old.value == new.value => Ok(()),
        Some(old) => Err(format!(
            "line {} gives {} another value. Remove one of the two.",
            old.line,
            quoted(&old.name)
        )),
        None if settings.len() == MOST_SETTINGS => Err(format!(
            "a replay may have {MOST_SETTINGS} options at most. Remove some."
        )),
        None => {
            settings.push(new);
            Ok(())
        }
    }
}

/// Reads `WORD NAME VALUE`. The value is the rest of the line, or stands in double quotes.
fn parse(line: &str, number: usize) -> Result<Setting, String> {
    fn split_word(text: &str) -> (&str, &str) {
        text.trim_start()
            .split_once(char::is_whitespace)
            .unwrap_or((text, ""))
    }
    let (name, rest) = split_word(split_word(line).1);
    let value = match rest.trim_start().strip_prefix('"') {
        Some(inside) => unquote(inside)?,
        None => without_comment(rest).trim().to_owned(),
    };
    Ok(Setting {
        name: name.to_lowercase(),
        value,
        line: number,
    })
}

/// Reads up to the closing quote. Two quotes in a row stand for one.
fn unquote(mut rest: &str) -> Result<String, String> {
    let mut value = String::new();
    loop {
        let (part, after) = rest
            .split_once('"')
            .ok_or("the value has no closing \". Add one.")?;
        value.push_str(part);
        match after.strip_prefix('"') {
            Some(more) => rest = more,
            None if without_comment(after).trim().is_empty() => return Ok(value),
            None => return Err(wrong_shape("option level \"my room.txt\"")),
        }
        value.push('"');
    }
}

impl Display for Setting {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Setting { name, value, .. } = self;
        if value.is_empty() || value.contains(['#', '"']) || value.trim() != value {
            write!(out, "{name} \"{}\"", value.replace('"', "\"\""))
        } else {
            write!(out, "{name} {value}")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_value_is_read_back_as_it_was_written() {
        for value in [
            "",
            "my room.txt",
            " a ",
            "#1.txt",
            "\"",
            "a\"\"b # c",
            r"C:\Phòng\a.txt",
        ] {
            let setting = Setting {
                name: "level".to_owned(),
                value: value.to_owned(),
                line: 3,
            };
            assert_eq!(parse(&format!("option {setting} # note"), 3), Ok(setting));
        }
    }
}
