//! Tells whether two programs behave alike, by playing both far more widely than a check does.

use super::beat::{beats_of, record};
use crate::compile::Program;
use crate::judge::answer::Answer;
use crate::judge::verdict::Stop;
use crate::model::exercise::check::{self, Round};
use crate::model::exercise::{Exercise, tokens};
use anyhow::Result;
use arcade::internal::key_named;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

const GAMES: u64 = 3;
const LEGS: u64 = 120;

/// The games of the check and some random ones, with all that the solution says in them.
pub struct Wander(Vec<(Round, Vec<Answer>)>);

impl Wander {
    /// It has no games if the solution cannot be played in lockstep.
    pub fn of(exercise: &Exercise, solution: &Program) -> Result<Wander> {
        let mut rounds = exercise.check()?;
        rounds.retain(|round| round.changes.is_empty());
        rounds.extend(check::parse(0, &random_check(solution))?);
        let mut games = Vec::new();
        for round in rounds {
            match record(solution, &round, &beats_of(&round)) {
                Ok(answers) => games.push((round, answers)),
                Err(Stop::NotYet(_)) => break,
                Err(Stop::Fault(error)) => return Err(error),
            }
        }
        Ok(Wander(games))
    }

    /// The first thing that this program does in another way, in words.
    pub fn difference(&self, program: &Program) -> Result<Option<String>> {
        for (round, wanted) in &self.0 {
            let found = match record(program, round, &beats_of(round)) {
                Ok(found) => found,
                Err(Stop::NotYet(verdict)) => return Ok(Some(verdict.to_string())),
                Err(Stop::Fault(error)) => return Err(error),
            };
            if let Some(frame) = (0..wanted.len()).find(|at| wanted[*at] != found[*at]) {
                let own = |these: &Answer, others: &Answer| {
                    let line = these.0.iter().find(|line| !others.0.contains(line));
                    line.map_or("nothing".into(), |line| line.replace(char::is_control, " "))
                };
                let (wanted, found) = (&wanted[frame], &found[frame]);
                let (old, new) = (own(wanted, found), own(found, wanted));
                return Ok(Some(format!(
                    "In frame {frame} of one game, `{old}` became `{new}`."
                )));
            }
        }
        let unknown = "This program cannot be played, so its behaviour was not compared.";
        Ok(self.0.is_empty().then(|| unknown.to_owned()))
    }
}

/// A check that moves the pointer, and holds the keys that the program names, at random.
fn random_check(program: &Program) -> String {
    let source = program.sources.values().flatten().copied();
    let source =
        String::from_utf8_lossy(&Vec::from_iter(source)).replace("Key::Mouse", "Key::mouse_");
    let words = tokens::texts(&source, &tokens::places(&source));
    let named = words.windows(3).filter(|words| words[..2] == ["Key", "::"]);
    let named = named.filter_map(|words| key_named(&words[2].replace('_', "-")).ok());
    let mut keys = Vec::from_iter(named.map(|key| key.name()));
    keys.sort();
    keys.dedup();
    let mut text = String::new();
    for seed in 1..=GAMES {
        text += &format!("start --seed {}\n", 100 + seed);
        for leg in 0..LEGS {
            let hasher = BuildHasherDefault::<DefaultHasher>::new();
            let roll = |what: &str, sides: u64| hasher.hash_one((seed, leg, what)) % sides;
            // The first game is hectic, and the last leaves time for things to happen.
            let frames = 1 + roll("frames", 10 * seed * seed / 2);
            let held = keys.iter().filter(|key| roll(key, 3 * seed * seed) == 0);
            let held = Vec::from_iter(held.copied()).join(" ");
            let (x, y) = (roll("across", 800), roll("along", 600));
            text += &format!("{frames} {held} at {x} {y}\nnow shapes\n");
        }
    }
    text
}
