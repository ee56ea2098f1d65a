//! What judging finds, as data. `wording.rs` puts it into words.

use super::panicked_line::panicked_line;
use crate::base::file_set::FileSet;
use crate::compile::Refusal;
use crate::model::exercise::Change;
use arcade::internal::{Message, PanicFacts};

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
    /// The source at the place of a panic. It may be empty.
    pub panicked_line: String,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Passed,
    NotCompiled(Refusal),
    /// It runs, but does not do what the task says. Each message is a sentence that follows a
    /// label, so it starts with a small letter.
    Wrong {
        expected: Message,
        happened: Message,
        /// Why that was expected.
        reason: Option<Message>,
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
    Between {
        first: u64,
        last: u64,
    },
}

/// How the game that was played differs from the learner's usual one.
#[derive(Clone, Debug, Default)]
pub struct Setting {
    pub flags: Vec<String>,
    pub changes: Vec<Change>,
    /// Anything else, such as a map that the check wrote.
    pub note: Option<Message>,
}

/// How to see what the check saw.
#[derive(Clone, Debug)]
pub struct Moment {
    /// For `--pause-at`.
    pub frame: u64,
    /// The text of a replay file.
    pub replay: String,
    /// The name of the watched value that is wrong, if the verdict is about one.
    pub value: Option<String>,
}

impl Verdict {
    pub fn new(kind: Kind, when: When) -> Verdict {
        Verdict {
            kind,
            when,
            setting: Setting::default(),
            moment: None,
            panicked_line: String::new(),
        }
    }

    pub(super) fn find_panicked_line(&mut self, sources: &FileSet) {
        if let Kind::Panicked { place, .. } = &self.kind {
            self.panicked_line = panicked_line(sources, place);
        }
    }

    pub fn panic(&self) -> Option<PanicFacts<'_>> {
        let Kind::Panicked { message, place } = &self.kind else {
            return None;
        };
        Some(PanicFacts {
            message,
            place,
            code: &self.panicked_line,
        })
    }

    /// A check that got to its end has passed.
    pub(super) fn from_outcome(outcome: Outcome) -> anyhow::Result<Verdict> {
        match outcome {
            Ok(()) => Ok(Verdict::new(Kind::Passed, When::Running)),
            Err(Stop::NotYet(verdict)) => Ok(*verdict),
            Err(Stop::Fault(error)) => Err(error),
        }
    }

    pub fn passed(&self) -> bool {
        matches!(self.kind, Kind::Passed)
    }

    /// The frame whose lines show what went wrong. Of several, it is the last.
    pub fn frame_to_look_inside(&self) -> Option<u64> {
        let has_lines = matches!(
            self.kind,
            Kind::Wrong { .. } | Kind::Panicked { .. } | Kind::Stuck | Kind::OutOfMemory
        );
        let frame = match self.when {
            When::Running => return None,
            When::Starting => 0,
            When::Frame(frame) | When::Drawing(frame) | When::Between { last: frame, .. } => frame,
        };
        has_lines.then_some(frame)
    }
}

impl Kind {
    /// A wrong number can be looked at. Any other failure would close the window.
    pub fn leaves_window_open(&self) -> bool {
        matches!(self, Kind::Wrong { .. })
    }

    pub fn wrong(expected: Message, happened: Message) -> Kind {
        Kind::Wrong {
            expected,
            happened,
            reason: None,
        }
    }

    pub fn wrong_because(expected: Message, happened: Message, reason: Message) -> Kind {
        Kind::Wrong {
            expected,
            happened,
            reason: Some(reason),
        }
    }
}

impl Stop {
    /// The inspector will mark this watched value.
    pub(super) fn about_value(mut self, name: &str) -> Stop {
        if let Stop::NotYet(verdict) = &mut self
            && let Some(moment) = &mut verdict.moment
        {
            moment.value = Some(name.to_owned());
        }
        self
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
