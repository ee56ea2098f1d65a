//! Why a program no longer runs.

use arcade::internal::message;
use std::fmt;
use wasmi::errors::HostError;

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    /// Its `main` returned, or it called `exit`.
    Exited {
        status: i32,
    },
    Panicked {
        message: String,
        place: String,
    },
    Overflow,
    OutOfMemory,
    /// It worked or slept too long over one answer.
    Stuck,
    /// Its answers took too long in all.
    Slow,
    /// It asked for more than a call allows, or for something that makes no sense.
    Refused {
        reason: String,
    },
}

/// Why a call does not return to the program.
#[derive(Debug)]
pub enum Interruption {
    /// It has given an answer, and can go on later.
    Answered,
    Ended(Ending),
    /// The fault of the machine, and never the pupil's.
    Fault(anyhow::Error),
}

impl Interruption {
    pub fn refused(reason: impl fmt::Display) -> Interruption {
        let reason = reason.to_string();
        Interruption::Ended(Ending::Refused { reason })
    }
}

/// For a call that the library itself would never make.
pub fn senseless() -> Interruption {
    Interruption::refused(message!(
        "your game asked for something that a check does not allow."
    ))
}

impl From<anyhow::Error> for Interruption {
    fn from(error: anyhow::Error) -> Interruption {
        Interruption::Fault(error)
    }
}

impl fmt::Display for Interruption {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{self:?}")
    }
}

impl HostError for Interruption {}
