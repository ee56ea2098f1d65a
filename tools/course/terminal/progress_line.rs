//! A bar that shows how far a long job has come.

#[cfg(feature = "teacher")]
use {
    crate::base::messages::tell,
    arcade::internal::Message,
    std::io::{self, IsTerminal, Write},
};

const BAR_WIDTH: usize = 30;

/// `[######....]`. The first step always shows, and only the last one fills the bar.
pub fn bar(done: usize, all: usize) -> String {
    let mut filled = (BAR_WIDTH * done).div_ceil(all.max(1));
    if done < all {
        filled = filled.min(BAR_WIDTH - 1);
    }
    format!("[{:.<BAR_WIDTH$}]", "#".repeat(filled))
}

/// Call it after each of `all` steps. In a terminal it is one line that grows. In a log it is a line
/// for each tenth of the job.
#[cfg(feature = "teacher")]
pub fn show(done: usize, all: usize, words: Message) {
    let line = format!("{} {words}", bar(done, all));
    if io::stderr().is_terminal() {
        let ending = if done == all { "\n" } else { "" };
        let _ = write!(io::stderr(), "\r{line}{ending}");
    } else if reaches_a_tenth(done, all) {
        tell!("{line}");
    }
}

/// Is this the step that completes another tenth of the job?
pub fn reaches_a_tenth(done: usize, all: usize) -> bool {
    tenths(done, all) > tenths(done.saturating_sub(1), all)
}

fn tenths(done: usize, all: usize) -> usize {
    done * 10 / all.max(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bar_is_empty_only_at_the_start_and_full_only_at_the_end() {
        let filled = [0, 1, 99, 100].map(|done| bar(done, 100).matches('#').count());
        assert_eq!(filled, [0, 1, BAR_WIDTH - 1, BAR_WIDTH]);
    }
}
