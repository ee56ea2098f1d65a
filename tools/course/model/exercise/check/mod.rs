//! An exercise's `== check`: the input to play, and what must agree with the solution.
//! `docs/writing-checks.md` describes the lines.

mod rule;
#[cfg(test)]
mod tests;
mod words;

use super::change::Change;
use anyhow::{Context, Result, bail, ensure};
use arcade::internal::{key_named, old_did_you_mean, quoted};
pub use rule::{Rule, Thing};
use words::Words;

/// Five minutes of play, in all the games of a check.
const MOST_FRAMES: usize = 18_000;
const MOST_GAMES: usize = 30;
const VERBS: [&str; 6] = ["same", "now", "ignore", "skip", "start", "change"];

/// One game, from its start.
#[derive(Clone, Debug, Default)]
pub struct Round {
    /// With none, it is 1.
    pub seed: Option<u64>,
    pub flags: Vec<String>,
    pub changes: Vec<Change>,
    pub legs: Vec<Leg>,
}

/// Some frames with the same input. With no frames, it compares the frame that has been reached.
#[derive(Clone, Debug, Default)]
pub struct Leg {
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

#[derive(Default)]
struct Reader {
    done: Vec<Round>,
    round: Round,
    same: Vec<Rule>,
    frames: usize,
}

/// `heading` is the number of the line above the text.
pub fn parse(heading: usize, text: &str) -> Result<Vec<Round>> {
    let mut reader = Reader::default();
    for (number, line) in (heading + 1..).zip(text.lines()) {
        let read = reader.read(number, line);
        read.with_context(|| format!("line {number}"))?;
    }
    reader.done.push(reader.round);
    let compares = |round: &Round| round.legs.iter().any(|leg| !leg.rules.is_empty());
    if let Some(idle) = reader.done.iter().position(|round| !compares(round)) {
        bail!(
            "line {heading}: game {} of this check compares nothing. Write a line such as \
             `same ball_x`, and under it a number of frames to play, such as `60`.",
            idle + 1
        );
    }
    Ok(reader.done)
}

impl Reader {
    fn read(&mut self, number: usize, line: &str) -> Result<()> {
        let (mut words, reason) = Words::of(line)?;
        if words.peek().is_none() {
            ensure!(
                reason.is_empty(),
                "this reason stands alone. Put it at the end of the line that it explains."
            );
        } else if words.take(&["same"]) {
            let rules = rule::parse(&mut words, number, reason)?;
            self.forget(&rules);
            self.same.extend(rules);
        } else if words.take(&["now"]) {
            words.take(&["same"]);
            self.round.legs.push(Leg {
                rules: rule::parse(&mut words, number, reason)?,
                ..Leg::default()
            });
        } else if words.take(&["ignore"]) {
            self.forget(&rule::parse(&mut words, number, reason)?);
        } else if words.take(&["start", "again"]) {
            words.take(&["again"]);
            words.take(&["with"]);
            self.start()?;
            self.read_flags(&mut words)?;
        } else if words.take(&["change"]) {
            let Some((old, new)) = words.around("to") else {
                bail!("write what to change, `to`, and the new text: `change speed_x to 7.0`.");
            };
            self.start()?;
            self.round.changes.push(Change {
                line: number,
                old: old.to_owned(),
                new: new.to_owned(),
                reason: reason.to_owned(),
            });
        } else {
            while words.peek().is_some() {
                self.play(&mut words, reason)?;
            }
        }
        Ok(())
    }

    fn read_flags(&mut self, words: &mut Words) -> Result<()> {
        while let Some(word) = words.next() {
            // A word processor turns `--` into a dash.
            let word = word.replace(['–', '—'], "--");
            if let Some(joined) = word.strip_prefix("--seed") {
                let seed = joined.strip_prefix('=').or_else(|| words.next());
                let seed = seed.and_then(|seed| seed.parse().ok());
                self.round.seed = Some(seed.context("write a whole number, as in `--seed 7`.")?);
            } else {
                ensure!(
                    word.starts_with("--") || !self.round.flags.is_empty(),
                    "only the game's flags can follow `start`, as in `start --sprites 9`."
                );
                self.round.flags.push(word);
            }
        }
        Ok(())
    }

    fn forget(&mut self, rules: &[Rule]) {
        let is_named = |old: &Rule| rules.iter().any(|rule| rule.thing == old.thing);
        self.same.retain(|old| !is_named(old));
    }

    /// Begins a new game, unless nothing has been played in this one.
    fn start(&mut self) -> Result<()> {
        if !self.round.legs.is_empty() {
            self.done.push(std::mem::take(&mut self.round));
        }
        ensure!(
            self.done.len() < MOST_GAMES,
            "a check can play {MOST_GAMES} games at most. Take some out."
        );
        Ok(())
    }

    /// Reads one leg, up to a comma or the end of the line.
    fn play(&mut self, words: &mut Words, reason: &str) -> Result<()> {
        let mut leg = Leg {
            reason: reason.to_owned(),
            ..Leg::default()
        };
        if !words.take(&["skip"]) {
            leg.rules = self.same.clone();
        }
        let count = words.next().unwrap_or_default();
        let Some(frames) = count.parse::<u32>().ok().filter(|frames| *frames > 0) else {
            bail!(
                "{} is not a number of frames.{} Write frames and keys, as in `30 left`, with a \
                 comma only before the next number. Other lines begin with one of: {}.",
                quoted(count),
                old_did_you_mean(count, VERBS),
                VERBS.join(", ")
            );
        };
        leg.frames = frames as usize;
        self.frames += leg.frames;
        ensure!(
            self.frames <= MOST_FRAMES,
            "a check can play {MOST_FRAMES} frames at most. Make it shorter."
        );
        words.take(&["frames", "frame"]);
        while words.peek().is_some() && !words.take(&[","]) {
            if words.take(&["at"]) {
                let [x, y] = words.numbers("at 400 300")?;
                leg.events.push(format!("mouse {} {}", x as i32, y as i32));
            } else if words.take(&["type"]) {
                let text = words
                    .next()
                    .context("write the text in quotes: `1 type \"Ana\"`.")?;
                leg.events
                    .push(format!("type \"{}\"", text.replace('\\', r"\\")));
            } else if words.take(&["wheel"]) {
                let [notches] = words.numbers("wheel -1")?;
                leg.events.push(format!("wheel {notches}"));
            } else if words.take(&["tune"]) {
                let (name, [value]) = (
                    words.next().unwrap_or_default(),
                    words.numbers("tune jump 7")?,
                );
                leg.events.push(format!("tune {name} {value}"));
            } else if !words.take(&["and", "+"]) {
                let keys = match words.take(&["quick"]) {
                    true => &mut leg.quick,
                    false => &mut leg.held,
                };
                let key = key_named(words.next().unwrap_or_default());
                keys.push(key.map_err(anyhow::Error::msg)?.name());
            }
        }
        self.round.legs.push(leg);
        Ok(())
    }
}
