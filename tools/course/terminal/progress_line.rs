//! A bar that shows how far a long job has come.

use crate::base::messages::tell;
use arcade::internal::Message;
use std::io::{self, IsTerminal, Write};

const BAR_WIDTH: usize = 30;

/// `[######....]`
pub fn bar(done: usize, all: usize) -> String {
    let filled = "#".repeat((BAR_WIDTH * done).div_ceil(all.max(1)));
    format!("[{filled:.<BAR_WIDTH$}]")
}

/// Call it after each of `all` steps. In a terminal it is one line that grows. In a log it is a line
/// for each tenth of the job.
pub fn show(done: usize, all: usize, words: Message) {
    let line = format!("{} {words}", bar(done, all));
    if io::stderr().is_terminal() {
        let ending = if done == all { "\n" } else { "" };
        let _ = write!(io::stderr(), "\r{line}{ending}");
    } else if done * 10 / all > (done - 1) * 10 / all {
        tell!("{line}");
    }
}
