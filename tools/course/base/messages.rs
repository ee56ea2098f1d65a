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
    let (mut lines, mut line) = (Vec::new(), heading.to_owned());
    for word in text.split_whitespace() {
        let word: String = word.chars().take(WIDTH - indent).collect();
        let used = line.chars().count();
        if used > indent && used + 1 + word.chars().count() > WIDTH {
            lines.push(std::mem::replace(&mut line, " ".repeat(indent)));
        } else if used > indent {
            line.push(' ');
        }
        line += &word;
    }
    lines.push(line);
    lines
}
