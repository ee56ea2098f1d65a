//! Speaking to the user.

use arcade::internal::Message;
use std::fmt;

pub use arcade::internal::{WIDTH, wrapped};

/// The error for a command that was typed wrongly: `bail!(Usage(message!("...")))`.
#[derive(Debug)]
pub struct Usage(pub Message);

impl fmt::Display for Usage {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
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
