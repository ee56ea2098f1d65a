//! The replay format, as `docs/replays.md` describes it.

mod event;
mod quoting;
pub mod setting;

pub use event::{MOST_NOTCHES, parse_event};
pub use setting::Setting;

use crate::media::disk;
use crate::platform::notes::note;
use crate::values::input::TimedEvent;
use crate::values::limits::{LAST_FRAME, REPLAY_BYTES};
use crate::values::message::{Message, label, message};
use crate::values::saved::Saved;
use crate::values::text;
use crate::values::words::{at_place, did_you_mean, quoted};
use anyhow::{Result, bail};
use quoting::{split_word, without_comment, wrong_shape};
use std::path::Path;

pub const NEWEST_VERSION: u64 = 2;

/// The lines before the events.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Header {
    pub game: Option<String>,
    pub seed: u64,
    pub options: Vec<Setting>,
    /// What each file that the game read held when this was recorded.
    pub fingerprints: Vec<Setting>,
    /// The saved values before frame 1.
    pub saved: Saved,
}

#[derive(Debug, Default, PartialEq)]
pub struct Replay {
    pub header: Header,
    /// By frame, and within a frame as written.
    pub events: Vec<TimedEvent>,
    pub end: u64,
}

/// What is wrong with one line of a replay.
#[derive(Debug)]
pub struct BadLine {
    pub number: usize,
    pub problem: Message,
}

pub fn load(path: &Path) -> Result<Replay> {
    let bytes = disk::read(path, label!("a replay"), REPLAY_BYTES)?;
    let file = path.display();
    // What a word processor saves: rich text, or a ZIP archive.
    if bytes.starts_with(br"{\rtf") || bytes.starts_with(b"PK\x03\x04") {
        bail!(message!(
            "{file} is a formatted document or an archive, not a replay. Save the replay as plain text.",
            file
        ));
    }
    let text = text::decode(&bytes);
    if text.trim().is_empty() {
        note(message!(
            "{file} is empty, so it plays nothing. Was it saved?",
            file
        ));
    }
    let mut replay = match parse(&text) {
        Ok(replay) => replay,
        Err(line) => bail!(at_place(&format!("{file}:{}", line.number), line.problem)),
    };
    let played = replay
        .events
        .partition_point(|timed| timed.frame <= replay.end);
    if let Some(first_late) = replay.events.get(played) {
        note(message!(
            "{file} says \"end {frame}\", so the events from \"{event}\" on are not played.",
            file,
            frame = replay.end,
            event = first_late.to_string()
        ));
    }
    replay.events.truncate(played);
    Ok(replay)
}

pub fn parse(text: &str) -> Result<Replay, BadLine> {
    let mut reader = Reader::default();
    for (line, number) in text.lines().zip(1..) {
        if let Err(problem) = reader.read_line(line, number) {
            return Err(BadLine { number, problem });
        }
    }
    Ok(reader.finish())
}

#[derive(Default)]
struct Reader {
    header: Header,
    events: Vec<TimedEvent>,
    saved: Vec<Setting>,
    seed: Option<u64>,
    end: Option<u64>,
}

impl Reader {
    fn finish(mut self) -> Replay {
        self.header.saved = setting::saved_from(self.saved);
        self.header.seed = self.seed.unwrap_or(0);
        self.events.sort_by_key(|timed| timed.frame);
        let last_event = self.events.last().map_or(0, |timed| timed.frame);
        Replay {
            header: self.header,
            events: self.events,
            end: self.end.unwrap_or(last_event),
        }
    }

    fn read_line(&mut self, line: &str, number: usize) -> Result<(), Message> {
        let words: Vec<&str> = without_comment(line).split_whitespace().take(6).collect();
        let Some((first, rest)) = words.split_first() else {
            return Ok(());
        };
        if first.starts_with(|letter: char| letter.is_ascii_digit() || letter == '-') {
            let frame = frame_number(first, 1)?;
            self.events.push(TimedEvent {
                frame,
                event: parse_event(split_word(line).1)?,
            });
            return Ok(());
        }
        match (first.to_lowercase().as_str(), rest) {
            ("replay", [version, name @ ..]) => {
                check_version(version)?;
                self.header.game = match name {
                    [] => None,
                    words => Some(words.join(" ").to_lowercase()),
                };
            }
            ("seed", [seed]) => set_once(&mut self.seed, seed_number(seed)?, "seed")?,
            ("end", [frame]) => set_once(&mut self.end, frame_number(frame, 0)?, "end")?,
            ("option", [_, _, ..]) => setting::add(&mut self.header.options, line, number)?,
            ("fingerprint", [_, _]) => setting::add(&mut self.header.fingerprints, line, number)?,
            ("saved", [_, _, ..]) => setting::add_saved(&mut self.saved, line, number)?,
            ("saved", _) => return Err(wrong_shape("saved coins 9")),
            ("replay", _) => return Err(wrong_shape("replay 1 snake")),
            ("seed", _) => return Err(wrong_shape("seed 7")),
            ("end", _) => return Err(wrong_shape("end 600")),
            ("option", _) => return Err(wrong_shape("option wrap true")),
            ("fingerprint", _) => return Err(wrong_shape("fingerprint level 1f3a9c07")),
            _ => return Err(wrong_start(first)),
        }
        Ok(())
    }
}

fn wrong_start(word: &str) -> Message {
    if event::example_of(&word.to_lowercase()).is_some() {
        return message!("this line needs a frame number first, as in \"30 press left\".");
    }
    let starts = ["replay", "seed", "option", "fingerprint", "saved", "end"];
    message!(
        "{word} cannot start a line of a replay.",
        word = quoted(word)
    )
    .and(did_you_mean(word, starts))
    .and(message!(
        "A line starts with a frame number, or with replay, seed, option, saved or end."
    ))
}

fn check_version(word: &str) -> Result<(), Message> {
    match word.parse::<u64>() {
        Ok(1..=NEWEST_VERSION) => Ok(()),
        Ok(0) | Err(_) => Err(message!(
            "{word} is not a version. Write \"replay 1\".",
            word = quoted(word)
        )),
        Ok(version) => Err(message!(
            "this replay has version {version}, but this game reads up to version {newest}. Update Smiley Arcade.",
            version,
            newest = NEWEST_VERSION
        )),
    }
}

fn set_once(slot: &mut Option<u64>, value: u64, word: &str) -> Result<(), Message> {
    if let Some(earlier) = *slot
        && earlier != value
    {
        return Err(message!(
            "an earlier line says \"{word} {earlier}\". Remove one of the two.",
            word,
            earlier
        ));
    }
    *slot = Some(value);
    Ok(())
}

fn seed_number(word: &str) -> Result<u64, Message> {
    word.parse().map_err(|_| {
        message!(
            "{word} is not a seed. Use a whole number, 0 or more.",
            word = quoted(word)
        )
    })
}

fn frame_number(word: &str, first: u64) -> Result<u64, Message> {
    match word.parse() {
        Ok(frame) if (first..=LAST_FRAME).contains(&frame) => Ok(frame),
        _ => Err(message!(
            "{word} is not a frame. Use a whole number from {first} to {last}.",
            word = quoted(word),
            first,
            last = LAST_FRAME
        )),
    }
}

impl Header {
    /// The lines, for events that need this version.
    pub fn text(&self, version: u64) -> String {
        // Version 1 has no `saved` lines.
        let version = if self.saved.entries.is_empty() {
            version
        } else {
            2
        };
        let game = self.game.as_deref().unwrap_or_default();
        let mut text = format!("replay {version} {game}\nseed {}\n", self.seed);
        for (word, settings) in [
            ("option", &self.options),
            ("fingerprint", &self.fingerprints),
        ] {
            for Setting { name, value, .. } in settings {
                text += &format!("{word} {name} {}\n", quoting::write_option(value));
            }
        }
        text + &setting::saved_lines(&self.saved)
    }
}
