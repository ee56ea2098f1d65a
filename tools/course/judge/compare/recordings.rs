//! Tells whether two programs behave alike, by playing both far more widely than a check does.
//! `prove --audit` uses it, so its words are for the author of an exercise.

use super::frames;
use crate::compile::Program;
use crate::judge::answer::Answer;
use crate::judge::shake::Controls;
use crate::judge::verdict::Stop;
use crate::model::exercise::Exercise;
use crate::model::exercise::check::{self, Round};
use anyhow::Result;
use arcade::internal::Random;

const RANDOM_GAMES: u64 = 3;
const LEGS_PER_GAME: u64 = 120;

/// The games of the check and some random ones, as the solution plays them.
pub struct Recordings {
    games: Vec<Recording>,
}

struct Recording {
    round: Round,
    /// One for each frame.
    answers: Vec<Answer>,
}

impl Recordings {
    /// It has no games if the solution cannot be played in lockstep.
    pub fn of(exercise: &Exercise, solution: &Program) -> Result<Recordings> {
        let mut rounds = exercise.check()?;
        rounds.retain(|round| round.changes.is_empty());
        rounds.extend(check::parse(0, &random_check(solution))?);

        let mut games = Vec::new();
        for round in rounds {
            match frames::record(solution, &round, &frames::plan(&round)) {
                Ok(answers) => games.push(Recording { round, answers }),
                Err(Stop::NotYet(_)) => break,
                Err(Stop::Fault(error)) => return Err(error),
            }
        }
        Ok(Recordings { games })
    }

    /// The first thing that this program does in another way, in words.
    pub fn difference(&self, program: &Program) -> Result<Option<String>> {
        if self.games.is_empty() {
            let words = "This program cannot be played, so its behaviour was not compared.";
            return Ok(Some(words.to_owned()));
        }
        for game in &self.games {
            let answers = match frames::record(program, &game.round, &frames::plan(&game.round)) {
                Ok(answers) => answers,
                Err(Stop::NotYet(verdict)) => return Ok(Some(verdict.to_string())),
                Err(Stop::Fault(error)) => return Err(error),
            };
            for (frame, wanted) in game.answers.iter().enumerate() {
                let found = &answers[frame];
                if found != wanted {
                    let old = first_line_not_in(wanted, found);
                    let new = first_line_not_in(found, wanted);
                    return Ok(Some(format!(
                        "In frame {frame} of one game, `{old}` became `{new}`."
                    )));
                }
            }
        }
        Ok(None)
    }
}

fn first_line_not_in(answer: &Answer, other: &Answer) -> String {
    match answer.lines.iter().find(|line| !other.lines.contains(line)) {
        Some(line) => line.replace(char::is_control, " "),
        None => "nothing".to_owned(),
    }
}

/// The text of a check that moves the pointer, and holds the program's keys, at random.
fn random_check(program: &Program) -> String {
    let keys = match Controls::of(&program.sources) {
        Some(controls) => controls.keys,
        None => Vec::new(),
    };
    let mut text = String::new();
    for game in 1..=RANDOM_GAMES {
        text += &format!("start --seed {}\n", 100 + game);
        let mut random = Random::from_seed(game);
        // The first game is hectic, and the last leaves time for things to happen.
        let calmness = game * game;
        for _ in 0..LEGS_PER_GAME {
            let frames = 1 + random.below(5 * calmness);
            let mut held = Vec::new();
            for key in &keys {
                if random.below(3 * calmness) == 0 {
                    held.push(key.name());
                }
            }
            let x = random.below(800);
            let y = random.below(600);
            text += &format!("{frames} {} at {x} {y}\nnow shapes\n", held.join(" "));
        }
    }
    text
}
