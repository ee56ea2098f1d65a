//! How a learner's tests went wrong, in the same words wherever they ran.

use arcade::internal::{Message, message};

const MOST_LINES_SHOWN: usize = 4;

/// `report` is what the test's panic said.
pub fn with_report(report: &str) -> Message {
    // A tip may follow an empty line, and must not be cut in half.
    let lines = report.trim().lines().take_while(|line| !line.is_empty());
    let first_lines: Vec<&str> = lines.take(MOST_LINES_SHOWN).collect();
    message!("a test failed:").and_line(Message::verbatim(first_lines.join("\n")))
}

pub fn never_ended() -> Message {
    message!("a test never ended.")
}
