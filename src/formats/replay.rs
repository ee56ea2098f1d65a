//! The replay format, as `docs/replays.md` describes it.

mod event;
mod quoting;
pub mod setting;

pub use event::{MOST_NOTCHES, parse_event};
pub use setting::Setting;

use crate::media::disk;
use crate::platform::program::tell;
use crate::values::input::TimedEvent;
use crate::values::limits::{LAST_FRAME, REPLAY_BYTES};
use crate::values::saved::Saved;
use crate::values::text;
use crate::values::words::{old_did_you_mean, quoted};
use anyhow::{Result, anyhow, ensure};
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
pub fn parse(text: &str) -> Result<Replay, (usize, String)> {
    let mut reader = Reader::default();
    for (line, number) in text.lines().zip(1..) {
        reader
            .read_line(line, number)
            .map_err(|problem| (number, problem))?;
    }
    let Reader {
        mut header,
        mut events,
        saved,
        seed,
        end,
    } = reader;
    header.saved = setting::saved_from(saved);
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
    saved: Vec<Setting>,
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
                event: parse_event(split_word(line).1)?,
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
            ("saved", [_, _, ..]) => setting::add_saved(&mut self.saved, line, number)?,
            ("saved", _) => return Err(wrong_shape("saved coins 9")),
            ("replay", _) => return Err(wrong_shape("replay 1 snake")),
            ("seed", _) => return Err(wrong_shape("seed 7")),
            ("end", _) => return Err(wrong_shape("end 600")),
            ("option", _) => return Err(wrong_shape("option wrap true")),
            ("fingerprint", _) => return Err(wrong_shape("fingerprint level 1f3a9c07")),
            (word, _) if event::EXAMPLES.iter().any(|(name, _)| *name == word) => {
                return Err(
                    "this line needs a frame number first, as in \"30 press left\".".to_owned(),
                );
            }
            _ => {
                let hint = old_did_you_mean(
                    first,
                    ["replay", "seed", "option", "fingerprint", "saved", "end"],
                );
                return Err(format!(
                    "{} cannot start a line of a replay.{hint} A line starts with a frame number, or with replay, seed, option, saved or end.",
                    quoted(first)
                ));
            }
        }
        Ok(())
    }
}

fn check_version(word: &str) -> Result<(), String> {
    match word.parse::<u64>() {
        Ok(1..=NEWEST_VERSION) => Ok(()),
        Ok(newer) if newer > NEWEST_VERSION => Err(format!(
            "this replay has version {newer}, but this game reads up to version {NEWEST_VERSION}. Update Smiley Arcade."
        )),
        _ => Err(format!(
            "{} is not a version. Write \"replay 1\".",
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

impl Header {
    /// The lines, for events that need this version.
    pub fn text(&self, version: u64) -> String {
        let version = if self.saved.0.is_empty() { version } else { 2 };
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
