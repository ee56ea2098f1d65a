//! What a check plays: a number of frames, and the input in them.

use super::rule::Rule;
use super::words::Words;
use crate::model::exercise::errors;
use anyhow::{Context, Error, Result};
use arcade::internal::{key_named, quoted};

/// What a line of a check begins with, if not with a number.
const FIRST_WORDS: [&str; 6] = ["same", "now", "ignore", "skip", "start", "change"];

/// Some frames with the same input. With no frames, it compares the frame that has been reached.
#[derive(Clone, Debug, Default)]
pub struct Step {
    pub frames: usize,
    pub held: Vec<&'static str>,
    /// Keys that go down and up again within the first frame.
    pub quick: Vec<&'static str>,
    /// Other events of the first frame, in a replay's words: `mouse 400 300`.
    pub events: Vec<String>,
    pub rules: Vec<Rule>,
    /// For the rules that have none of their own.
    pub reason: String,
}

/// Reads one step, up to a comma or the end of the line. It gets `rules`, unless it begins with `skip`.
pub fn parse(words: &mut Words, rules: &[Rule]) -> Result<Step> {
    let mut step = Step {
        reason: words.reason.to_owned(),
        ..Step::default()
    };
    if !words.take(&["skip"]) {
        step.rules = rules.to_vec();
    }
    step.frames = read_frames(words)?;
    while !words.is_empty() && !words.take(&[","]) {
        if words.take(&["and", "+"]) {
            continue;
        }
        if let Some(event) = read_event(words)? {
            step.events.push(event);
        } else if words.take(&["quick"]) {
            step.quick.push(read_key(words)?);
        } else {
            step.held.push(read_key(words)?);
        }
    }
    Ok(step)
}

/// Reads `30`, or `30 frames`.
fn read_frames(words: &mut Words) -> Result<usize> {
    let word = words.next().unwrap_or_default();
    let Ok(frames @ 1..) = word.parse::<u32>() else {
        let problem = format!("{} is not a number of frames.", quoted(word));
        let fix = format!(
            "Write frames and keys, as in `30 left`, with a comma only before the next number. \
             Other lines begin with one of: {}.",
            FIRST_WORDS.join(", ")
        );
        return Err(errors::wrong_word(&problem, word, &FIRST_WORDS, &fix));
    };
    words.take(&["frames", "frame"]);
    Ok(frames as usize)
}

/// Gives the event in a replay's words. If none comes next, it reads nothing.
fn read_event(words: &mut Words) -> Result<Option<String>> {
    let event = if words.take(&["at"]) {
        let [x, y] = words.numbers("at 400 300")?;
        format!("mouse {} {}", x as i32, y as i32)
    } else if words.take(&["type"]) {
        let text = words.next();
        let text = text.context("write the text in quotes: `1 type \"Ana\"`.")?;
        format!("type \"{}\"", text.replace('\\', r"\\"))
    } else if words.take(&["wheel"]) {
        let notches = words.number("wheel -1")?;
        format!("wheel {notches}")
    } else if words.take(&["tune"]) {
        let name = words.next().unwrap_or_default();
        let value = words.number("tune jump 7")?;
        format!("tune {name} {value}")
    } else {
        return Ok(None);
    };
    Ok(Some(event))
}

fn read_key(words: &mut Words) -> Result<&'static str> {
    let key = key_named(words.next().unwrap_or_default()).map_err(Error::msg)?;
    Ok(key.name())
}
