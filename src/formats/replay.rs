//! The replay format, version 1, as `docs/replays.md` describes it.

mod setting;

pub use setting::Setting;

use crate::assets::disk;
use crate::values::input::{Event, TimedEvent};
use crate::values::key::Key;
use crate::values::limits::{LAST_FRAME, REPLAY_BYTES};
use crate::values::text;
use crate::values::words::{did_you_mean, quoted, tell};
use anyhow::{Result, anyhow, ensure};
use std::fmt::{self, Display};
use std::path::Path;

const VERSION: u64 = 1;
/// Far outside any window, but near enough that a game's sums with the pointer do not overflow.
const FARTHEST_PIXEL: i32 = 1_000_000;

/// The lines before the events.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Header {
    pub game: Option<String>,
    pub seed: u64,
    pub options: Vec<Setting>,
    /// For an option that names a file: what the file held when this was recorded.
    pub fingerprints: Vec<Setting>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Replay {
    pub header: Header,
    /// By frame, and within a frame as written.
    pub events: Vec<TimedEvent>,
    pub end: u64,
}

pub fn load(path: &Path) -> Result<Replay> {
    let bytes = disk::read(path, "a replay", REPLAY_BYTES)?;
    let name = path.display();
    // What a word processor saves: rich text, or a ZIP archive.
    ensure!(
        !bytes.starts_with(br"{\rtf") && !bytes.starts_with(b"PK\x03\x04"),
        "{name} is a formatted document or an archive, not a replay. Save the replay as plain text."
    );
    let text = text::decode(&bytes);
    if text.trim().is_empty() {
        tell(&format!(
            "note: {name} is empty, so it plays nothing. Was it saved?"
        ));
    }
    let mut replay = parse(&text).map_err(|(line, problem)| anyhow!("{name}:{line}: {problem}"))?;
    let Replay { events, end, .. } = &mut replay;
    let played = events.partition_point(|timed| timed.frame <= *end);
    if let Some(late) = events.get(played) {
        tell(&format!(
            "note: {name} says \"end {end}\", so the events from \"{late}\" on are not played."
        ));
    }
    events.truncate(played);
    Ok(replay)
}

/// An error comes with the number of its line.
fn parse(text: &str) -> Result<Replay, (usize, String)> {
    let mut reader = Reader::default();
    for (line, number) in text.lines().zip(1..) {
        reader
            .read_line(line, number)
            .map_err(|problem| (number, problem))?;
    }
    let Reader {
        mut header,
        mut events,
        seed,
        end,
    } = reader;
    header.seed = seed.unwrap_or(0);
    events.sort_by_key(|timed| timed.frame);
    let end = end.or(events.last().map(|timed| timed.frame)).unwrap_or(0);
    Ok(Replay {
        header,
        events,
        end,
    })
}

#[derive(Default)]
struct Reader {
    header: Header,
    events: Vec<TimedEvent>,
    seed: Option<u64>,
    end: Option<u64>,
}

impl Reader {
    fn read_line(&mut self, line: &str, number: usize) -> Result<(), String> {
        let words: Vec<&str> = without_comment(line).split_whitespace().take(6).collect();
        let Some((first, rest)) = words.split_first() else {
            return Ok(());
        };
        if first.starts_with(|letter: char| letter.is_ascii_digit() || letter == '-') {
            let frame = frame_number(first, 1)?;
            self.events.push(TimedEvent {
                frame,
                event: parse_event(rest)?,
            });
            return Ok(());
        }
        match (first.to_lowercase().as_str(), rest) {
            ("replay", [version, name @ ..]) => {
                check_version(version)?;
                self.header.game = (!name.is_empty()).then(|| name.join(" ").to_lowercase());
            }
            ("seed", [seed]) => {
                let wrong = |_| {
                    format!(
                        "{} is not a seed. Use a whole number, 0 or more.",
                        quoted(seed)
                    )
                };
                set_once(&mut self.seed, seed.parse().map_err(wrong)?, "seed")?;
            }
            ("end", [frame]) => set_once(&mut self.end, frame_number(frame, 0)?, "end")?,
            ("option", [_, _, ..]) => setting::add(&mut self.header.options, line, number)?,
            ("fingerprint", [_, _]) => setting::add(&mut self.header.fingerprints, line, number)?,
            ("replay", _) => return Err(wrong_shape("replay 1 snake")),
            ("seed", _) => return Err(wrong_shape("seed 7")),
            ("end", _) => return Err(wrong_shape("end 600")),
            ("option", _) => return Err(wrong_shape("option wrap true")),
            ("fingerprint", _) => return Err(wrong_shape("fingerprint level 1f3a9c07")),
            ("press" | "release" | "mouse", _) => {
                return Err(
                    "this line needs a frame number first, as in \"30 press left\".".to_owned(),
                );
            }
            _ => {
                let hint = did_you_mean(first, ["replay", "seed", "option", "fingerprint", "end"]);
                return Err(format!(
                    "{} cannot start a line of a replay.{hint} A line starts with a frame number, or with replay, seed, option or end.",
                    quoted(first)
                ));
            }
        }
        Ok(())
    }
}

fn without_comment(line: &str) -> &str {
    line.split_once('#').map_or(line, |(before, _)| before)
}

fn wrong_shape(example: &str) -> String {
    format!("this line has too few or too many words. Write it like \"{example}\".")
}

fn check_version(word: &str) -> Result<(), String> {
    match word.parse::<u64>() {
        Ok(VERSION) => Ok(()),
        Ok(newer) if newer > VERSION => Err(format!(
            "this replay has version {newer}, but this game reads version {VERSION}. Update Smiley Arcade."
        )),
        _ => Err(format!(
            "{} is not a version. Write \"replay {VERSION}\".",
            quoted(word)
        )),
    }
}

fn set_once(slot: &mut Option<u64>, value: u64, word: &str) -> Result<(), String> {
    match slot.replace(value) {
        Some(earlier) if earlier != value => Err(format!(
            "an earlier line says \"{word} {earlier}\". Remove one of the two."
        )),
        _ => Ok(()),
    }
}

fn frame_number(word: &str, first: u64) -> Result<u64, String> {
    let number = word
        .parse()
        .ok()
        .filter(|frame| (first..=LAST_FRAME).contains(frame));
    number.ok_or_else(|| {
        format!(
            "{} is not a frame. Use a whole number from {first} to {LAST_FRAME}.",
            quoted(word)
        )
    })
}

/// Reads what follows the frame number.
pub fn parse_event(words: &[&str]) -> Result<Event, String> {
    let Some((action, rest)) = words.split_first() else {
        return Err(wrong_shape("30 press left"));
    };
    let pixel = |word: &str| {
        let is_near = |pixel: &i32| (-FARTHEST_PIXEL..=FARTHEST_PIXEL).contains(pixel);
        word.parse().ok().filter(is_near).ok_or_else(|| {
            format!(
                "{} is not a place. Use whole pixels, up to {FARTHEST_PIXEL}, as in \"mouse 412 300\".",
                quoted(word)
            )
        })
    };
    match (action.to_ascii_lowercase().as_str(), rest) {
        ("press", [key]) => Key::from_name(key).map(Event::Press),
        ("release", [key]) => Key::from_name(key).map(Event::Release),
        ("mouse", [x, y]) => Ok(Event::Mouse(pixel(x)?, pixel(y)?)),
        ("press", _) => Err(wrong_shape("30 press left")),
        ("release", _) => Err(wrong_shape("30 release left")),
        ("mouse", _) => Err(wrong_shape("30 mouse 412 300")),
        _ => {
            let hint = did_you_mean(action, ["press", "release", "mouse"]);
            Err(format!(
                "{} is not an event.{hint} The events are press, release and mouse.",
                quoted(action)
            ))
        }
    }
}

impl Display for Header {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            out,
            "replay {VERSION} {}",
            self.game.as_deref().unwrap_or_default()
        )?;
        writeln!(out, "seed {}", self.seed)?;
        for option in &self.options {
            writeln!(out, "option {option}")?;
        }
        for fingerprint in &self.fingerprints {
            writeln!(out, "fingerprint {fingerprint}")?;
        }
        Ok(())
    }
}

impl Display for TimedEvent {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.event {
            Event::Press(key) => write!(out, "{} press {}", self.frame, key.name()),
            Event::Release(key) => write!(out, "{} release {}", self.frame, key.name()),
            Event::Mouse(x, y) => write!(out, "{} mouse {x} {y}", self.frame),
        }
    }
}
