//! Judges a program by playing it.

pub mod bare;
mod mishap;
pub mod player;
pub mod scene;

use crate::build::Program;
use crate::checks;
use crate::exercise::Exercise;
use player::Player;
use std::fmt::Display;

/// A check is played once with each, so that it tests rules and not luck.
const SEEDS: [u64; 3] = [1, 2, 3];

/// What a check, or any part of one, gives back. An `Err` ends the check.
pub type Outcome<T = ()> = Result<T, Verdict>;

/// An exercise's id, and the function that plays it.
pub type Check = (&'static str, fn(&mut Player) -> Outcome);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Passed,
    /// It runs, but does not do what the task says.
    Wrong,
    CompileError,
    MissingWatch,
    /// It panicked, or stopped with an error.
    Crashed,
    /// An endless loop, or much too slow.
    Stuck,
    NotAGame,
}

#[derive(Clone, Debug)]
pub struct Verdict {
    pub kind: Kind,
    /// For the learner. It may quote their program, so it is not safe as HTML.
    pub message: String,
    pub moment: Option<Moment>,
}

/// How to see what the check saw.
#[derive(Clone, Debug)]
pub struct Moment {
    /// For `--pause-at`.
    pub frame: u64,
    /// The text of a replay file.
    pub replay: String,
}

impl Verdict {
    pub fn new(kind: Kind, message: impl AsRef<str>) -> Verdict {
        // A game's own words must not be able to work the terminal.
        let is_printable = |letter: &char| *letter == '\n' || !letter.is_control();
        let message = message
            .as_ref()
            .chars()
            .filter(is_printable)
            .take(6000)
            .collect();
        Verdict {
            kind,
            message,
            moment: None,
        }
    }

    /// What should have happened and what did, under a heading that says when.
    pub fn wrong(heading: &str, expected: impl Display, happened: impl Display) -> Verdict {
        let message = format!("{heading}\n  expected: {expected}\n  but:      {happened}");
        Verdict::new(Kind::Wrong, message)
    }

    pub fn passed(&self) -> bool {
        self.kind == Kind::Passed
    }
}

/// Always ends, whatever the program does.
pub fn judge(exercise: &Exercise, program: &Program) -> Verdict {
    let id = exercise.id.as_str();
    let outcome = if let Some((_, check)) = checks::PLAYED
        .concat()
        .into_iter()
        .find(|(name, _)| *name == id)
    {
        Player::examine(exercise, program, &SEEDS, check)
    } else if let Some((_, check)) = checks::BARE.iter().find(|(name, _)| *name == id) {
        check(program)
    } else {
        Err(Verdict::new(
            Kind::Wrong,
            format!("{id} has no check in src/bin/course/checks."),
        ))
    };
    outcome
        .err()
        .unwrap_or_else(|| Verdict::new(Kind::Passed, "It does what the task asks."))
}
