//! Speaking to the user.

use arcade::internal::Message;
use std::fmt;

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

/// The columns of the smallest terminal.
pub const WIDTH: usize = 80;

/// Breaks text between words. The first line starts with `heading`, and the others line up under it.
pub fn wrapped(heading: &str, text: &str) -> Vec<String> {
    let indent = heading.chars().count();
    let mut lines = Vec::new();
    let mut line = heading.to_owned();
    for word in text.split_whitespace() {
        // A word that is longer than a line is cut short.
        let word: String = word.chars().take(WIDTH - indent).collect();
        let used = line.chars().count();
        let is_first_word = used == indent;
        if !is_first_word {
            if used + 1 + word.chars().count() > WIDTH {
                lines.push(line);
                line = " ".repeat(indent);
            } else {
                line.push(' ');
            }
        }
        line += &word;
    }
    lines.push(line);
    lines
}
