//! Speaking to the user.

use super::right_to_left;
use arcade::internal::Message;
use std::fmt;
use std::io::{IsTerminal, Write};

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
    ($($words:tt)*) => {
        $crate::base::messages::print_line(std::io::stdout(), &format!($($words)*))
    };
}

/// Like [`say!`], on standard error.
macro_rules! tell {
    ($($words:tt)*) => {
        $crate::base::messages::print_line(std::io::stderr(), &format!($($words)*))
    };
}

pub(crate) use {say, tell};

pub fn print_line(mut stream: impl Write + IsTerminal, text: &str) {
    let line = right_to_left::laid_out(text, stream.is_terminal());
    let _ = stream.write_all(line.as_bytes());
}
