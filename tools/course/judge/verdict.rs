//! What judging finds, as data, and its words.

use crate::compile::Refusal;
use crate::model::exercise::Change;
use std::fmt::{self, Display};

/// What a check, or any part of one, gives back.
pub type Outcome<T = ()> = Result<T, Stop>;

/// Why a check ended early.
pub enum Stop {
    NotYet(Box<Verdict>),
    /// The fault of the machine or the course, and never the learner's.
    Fault(anyhow::Error),
}

/// Its fields may quote the learner's program. `Display` makes them safe for a terminal.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub kind: Kind,
    pub when: When,
    pub setting: Setting,
    pub moment: Option<Moment>,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Passed,
    NotCompiled(Refusal),
    /// It runs, but does not do what the task says.
    Wrong {
        expected: String,
        happened: String,
    },
    MissingWatch {
        name: String,
    },
    Panicked {
        message: String,
        place: String,
    },
    /// It stopped with an error, such as a missing picture.
    Error {
        message: String,
    },
    Overflow,
    OutOfMemory,
    /// One frame never ended.
    Stuck,
    /// Its frames ended, but took too long in all.
    Slow,
    /// It ended by itself, with no error.
    Ended,
    NotAGame,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum When {
    /// In no one frame.
    Running,
    Starting,
    Frame(u64),
    Drawing(u64),
    Between(u64, u64),
}

/// How the game that was played differs from the learner's usual one.
#[derive(Clone, Debug, Default)]
pub struct Setting {
    pub flags: Vec<String>,
    pub changes: Vec<Change>,
    /// Whole sentences about anything else, such as a map that the check wrote.
    pub note: String,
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
    pub fn new(kind: Kind, when: When) -> Verdict {
        Verdict {
            kind,
            when,
            setting: Setting::default(),
            moment: None,
        }
    }

    pub fn passed(&self) -> bool {
        matches!(self.kind, Kind::Passed)
    }
}

impl Kind {
    /// Write both in a learner's words, with no full stop.
    pub fn wrong(expected: impl Display, happened: impl Display) -> Kind {
        Kind::Wrong {
            expected: expected.to_string(),
            happened: happened.to_string(),
        }
    }
}

impl From<&Refusal> for Verdict {
    fn from(refusal: &Refusal) -> Verdict {
        Verdict::new(Kind::NotCompiled(refusal.clone()), When::Starting)
    }
}

impl From<Verdict> for Stop {
    fn from(verdict: Verdict) -> Stop {
        Stop::NotYet(Box::new(verdict))
    }
}

impl From<anyhow::Error> for Stop {
    fn from(error: anyhow::Error) -> Stop {
        Stop::Fault(error)
    }
}

const LOOP_ADVICE: &str = "Look for a `loop` or `while` that never ends. The library already calls \
    `update` and `draw` once in every frame, so each must do one frame's work and then return.";

impl Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let when = self.when;
        let words = match &self.kind {
            Kind::Passed => "It does what the task asks.".to_owned(),
            Kind::NotCompiled(refusal) => refusal.to_string(),
            Kind::Wrong { expected, happened } => {
                let heading = match when {
                    When::Frame(frame) => format!("At frame {frame}:"),
                    When::Starting => "At its start:".to_owned(),
                    _ => "While it ran:".to_owned(),
                };
                format!("{heading}\n  expected: {expected}\n  but:      {happened}")
            }
            Kind::MissingWatch { name } => format!(
                "The check needs to see a value called \"{name}\", but your game does not watch it.\n\
                 Add a line like this to `fn watch`:  watch.value(\"{name}\", self.{name});"
            ),
            Kind::Panicked { message, place } => format!(
                "Your game panicked {when}.\n  what:  {message}\n  where: {place}\n\
                 A panic is Rust stopping the program because it cannot go on safely. \
                 `where` gives the file and the line."
            ),
            Kind::Error { message } => {
                let message = message.replace('\n', "\n  ");
                format!("Your game stopped {when}. It said:\n  {message}")
            }
            Kind::Overflow => format!(
                "Your game overflowed its stack {when}.\n\
                 Look for a function that calls itself without end, or a huge array."
            ),
            Kind::OutOfMemory => format!(
                "Your game was stopped {when}, most likely because it used up its memory. \
                 Does a list grow without end?\n{LOOP_ADVICE}"
            ),
            Kind::Stuck => format!("Your game got stuck {when}, and was stopped.\n{LOOP_ADVICE}"),
            Kind::Slow => "Your game is too slow to check. Take out any `sleep`, and any loop \
                that runs very many times in each frame."
                .to_owned(),
            Kind::Ended => format!(
                "Your program ended {when}, while the check was still playing.\n\
                 A game should keep running until the player closes it."
            ),
            Kind::NotAGame => "Your program ended without starting a game.\n\
                Its `main` must call `arcade::run::<YourGame>();`, with the name of your struct."
                .to_owned(),
        };
        // A game's own words must not be able to work the terminal.
        let words = format!("{}{words}", self.setting);
        let printable = words.chars().filter(|it| *it == '\n' || !it.is_control());
        out.write_str(&printable.take(6000).collect::<String>())
    }
}

impl Display for When {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            When::Running => write!(out, "while it ran"),
            When::Starting => write!(out, "before frame 1"),
            When::Frame(frame) => write!(out, "in frame {frame}"),
            When::Drawing(frame) => write!(out, "while drawing frame {frame}"),
            When::Between(first, last) => write!(out, "in one of frames {first} to {last}"),
        }
    }
}

/// Nothing, or whole lines and then an empty one.
impl Display for Setting {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut lines = Vec::new();
        if !self.changes.is_empty() {
            lines.push("The check changed a copy of your game, and played that:".to_owned());
            let listed = |it: &Change| format!("    {}  became  {}", it.old, it.new);
            lines.extend(self.changes.iter().map(listed));
            let reasons = self.changes.iter().filter(|it| !it.reason.is_empty());
            lines.extend(reasons.map(|it| format!("{}.", it.reason)));
            lines.push("To see it go wrong, make that change yourself for a moment.".to_owned());
        }
        if !self.flags.is_empty() {
            let flags = self.flags.join(" ");
            lines.push(format!("The check started your game with {flags}."));
        }
        lines.extend((!self.note.is_empty()).then(|| self.note.clone()));
        match lines.is_empty() {
            true => Ok(()),
            false => write!(out, "{}\n\n", lines.join("\n")),
        }
    }
}
