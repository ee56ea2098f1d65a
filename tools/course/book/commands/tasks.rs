//! The commands in an exercise's task and hints, for a pupil's page.

use super::action::{Action, Does};
use super::reader::Reader;
use super::written::{COURSE, EXAMPLE, command_in};
use crate::base::usage_line::UsageLines;
use crate::model::course::Course;
use anyhow::Result;
use serde::Serialize;
use serde_json::Value;

/// The `Part` of `web/class/types.d.ts`.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Part {
    Text(String),
    Button { words: String, action: Value },
}

/// A command stands between backticks, or else it takes the rest of its line. One that a page cannot
/// do stays as it is written. Flags alone between backticks play the exercise `played`, if there is one.
pub fn parts_of(
    course: &Course,
    usage_lines: &UsageLines,
    text: &str,
    played: Option<&str>,
) -> Result<Vec<Part>> {
    let mut parts = Vec::new();
    let mut copied_to = 0;
    let places = places_of_commands(text);
    if !places.is_empty() {
        let mut reader = Reader::new(course, usage_lines)?;
        for (start, end) in places {
            let written = &text[start..end];
            let code = written.trim_matches('`');
            let command = match played {
                Some(id) if is_flags(code) => command_in(&format!("{COURSE} play {id} {code}")),
                _ => command_in(code),
            };
            if let Some(command) = command
                && let Ok(Some(action)) = reader.read(&command)
                && !needs_files_of_the_book(&action)
            {
                parts.push(Part::Text(text[copied_to..start].to_owned()));
                // The sentence round the flags already says what they do.
                let words = if is_flags(code) {
                    written.to_owned()
                } else {
                    action.words().to_string()
                };
                parts.push(Part::Button {
                    words,
                    action: serde_json::from_str(&action.to_json().dump())?,
                });
                copied_to = end;
            }
        }
    }
    parts.push(Part::Text(text[copied_to..].to_owned()));
    Ok(parts)
}

fn is_flags(code: &str) -> bool {
    code.starts_with("--")
}

/// A finished game is packed only with the files that the lessons' own commands name.
fn needs_files_of_the_book(action: &Action) -> bool {
    let flags = &action.flags;
    action.does == Does::PlayFinished
        && !(flags.course_files.is_empty() && flags.built_in_files.is_empty())
}

/// Where each starts and ends, with its backticks.
fn places_of_commands(text: &str) -> Vec<(usize, usize)> {
    let first_words = [COURSE.to_owned(), EXAMPLE.join(" ")];
    let mut places = Vec::new();
    let mut start = 0;
    while let Some(letter) = text[start..].chars().next() {
        let rest = &text[start..];
        let mut length = letter.len_utf8();
        if letter == '`' {
            length = rest[1..].find('`').map_or(1, |inside| inside + 2);
            let code = rest[..length].trim_matches('`');
            if is_flags(code) || command_in(code).is_some() {
                places.push((start, start + length));
            }
        } else if first_words.iter().any(|words| rest.starts_with(words)) {
            // In a right-to-left sentence, it ends at its direction mark.
            length = rest.find(['\n', '\u{2069}']).unwrap_or(rest.len());
            places.push((start, start + length));
        }
        start += length;
    }
    places
}
