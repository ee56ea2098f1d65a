//! An exercise's `== check`: the input to play, and what must agree with the solution.
//! `docs/writing-checks.md` describes the lines.

mod rule;
mod step;
#[cfg(test)]
mod tests;
mod words;

pub use rule::{Rule, Thing};
pub use step::Step;

use super::change::Change;
use super::errors;
use anyhow::{Context, Result, bail, ensure};
use words::Words;

/// Five minutes of play, in all the games of a check.
const MOST_FRAMES: usize = 18_000;
const MOST_GAMES: usize = 30;

/// One game, from its start.
#[derive(Clone, Debug, Default)]
pub struct Round {
    /// With none, it is 1.
    pub seed: Option<u64>,
    pub flags: Vec<String>,
    pub changes: Vec<Change>,
    pub steps: Vec<Step>,
}

/// `heading` is the number of the line above the text.
pub fn parse(heading: usize, text: &str) -> Result<Vec<Round>> {
    let mut reader = Reader::default();
    for (index, line) in text.lines().enumerate() {
        let number = heading + 1 + index;
        reader
            .read_line(number, line)
            .map_err(|error| errors::at_line(number, error))?;
    }
    let mut rounds = reader.earlier_rounds;
    rounds.push(reader.round);
    for (index, round) in rounds.iter().enumerate() {
        ensure!(
            round.steps.iter().any(|step| !step.rules.is_empty()),
            "line {heading}: game {} of this check compares nothing. Write a line such as \
             `same ball_x`, and under it a number of frames to play, such as `60`.",
            index + 1
        );
    }
    Ok(rounds)
}

#[derive(Default)]
struct Reader {
    earlier_rounds: Vec<Round>,
    round: Round,
    /// What the `same` lines so far compare in every frame.
    rules: Vec<Rule>,
    /// In all the rounds.
    frames: usize,
}

impl Reader {
    fn read_line(&mut self, number: usize, line: &str) -> Result<()> {
        let mut words = Words::of(line)?;
        if words.is_empty() {
            ensure!(
                words.reason.is_empty(),
                "this reason stands alone. Put it at the end of the line that it explains."
            );
        } else if words.take(&["same"]) {
            let rules = rule::parse(&mut words, number)?;
            self.stop_comparing(&rules);
            self.rules.extend(rules);
        } else if words.take(&["now"]) {
            words.take(&["same"]);
            self.round.steps.push(Step {
                rules: rule::parse(&mut words, number)?,
                ..Step::default()
            });
        } else if words.take(&["ignore"]) {
            self.stop_comparing(&rule::parse(&mut words, number)?);
        } else if words.take(&["start", "again"]) {
            words.take(&["again"]);
            words.take(&["with"]);
            self.start_round()?;
            self.read_flags(&mut words)?;
        } else if words.take(&["change"]) {
            self.read_change(&words, number)?;
        } else {
            self.read_steps(&mut words)?;
        }
        Ok(())
    }

    /// Drops the earlier rules for the things that these name.
    fn stop_comparing(&mut self, named: &[Rule]) {
        let is_named = |old: &Rule| named.iter().any(|rule| rule.thing == old.thing);
        self.rules.retain(|old| !is_named(old));
    }

    /// Begins a new game, unless nothing has been played in this one.
    fn start_round(&mut self) -> Result<()> {
        if !self.round.steps.is_empty() {
            self.earlier_rounds.push(std::mem::take(&mut self.round));
        }
        ensure!(
            self.earlier_rounds.len() < MOST_GAMES,
            "a check can play {MOST_GAMES} games at most. Take some out."
        );
        Ok(())
    }

    fn read_flags(&mut self, words: &mut Words) -> Result<()> {
        while let Some(word) = words.next() {
            // A word processor turns `--` into a dash.
            let word = word.replace(['–', '—'], "--");
            if let Some(rest) = word.strip_prefix("--seed") {
                let text = rest.strip_prefix('=').or_else(|| words.next());
                let seed = text.and_then(|text| text.parse().ok());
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

    fn read_change(&mut self, words: &Words, line: usize) -> Result<()> {
        let Some((old, new)) = words.split_at("to") else {
            bail!("write what to change, `to`, and the new text: `change speed_x to 7.0`.");
        };
        self.start_round()?;
        self.round.changes.push(Change {
            line,
            old: old.to_owned(),
            new: new.to_owned(),
            reason: words.reason.to_owned(),
        });
        Ok(())
    }

    /// Reads a line such as `1 up, 4, 1 left`.
    fn read_steps(&mut self, words: &mut Words) -> Result<()> {
        while !words.is_empty() {
            let step = step::parse(words, &self.rules)?;
            self.frames = self.frames.saturating_add(step.frames);
            ensure!(
                self.frames <= MOST_FRAMES,
                "a check can play {MOST_FRAMES} frames at most. Make it shorter."
            );
            self.round.steps.push(step);
        }
        Ok(())
    }
}
