//! What a command is, and what it is given.

use crate::course::Course;
use crate::work::Work;
use anyhow::Result;
use std::ffi::OsString;
use std::fmt;
use std::process::ExitCode;

pub struct Command {
    pub name: &'static str,
    /// What follows the name, as the help shows it: `NAME [--from ID]`.
    pub arguments: &'static str,
    pub summary: &'static str,
    /// Gets the words after the name. An error is printed; its status is 2 for [`Usage`], else 1.
    pub run: fn(&Context, &[OsString]) -> Result<ExitCode>,
}

pub struct Context {
    pub course: Course,
    pub work: Work,
    /// What the user types before a command: `./course`, with any `--work DIR`.
    pub spelling: String,
}

/// The error for a command that was typed wrongly: `bail!(Usage("...".into()))`.
#[derive(Debug)]
pub struct Usage(pub String);

impl fmt::Display for Usage {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Usage {}

/// Like `println!`, but it survives a closed pipe, as in `course list | head`.
macro_rules! say {
    ($($words:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stdout(), $($words)*);
    }};
}

/// Like [`say!`], on standard error.
macro_rules! tell {
    ($($words:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stderr(), $($words)*);
    }};
}

pub(crate) use {say, tell};
