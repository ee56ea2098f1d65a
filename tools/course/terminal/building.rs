//! Explains a long wait for a build, and shows that it is still going on.

use super::progress_line;
use crate::base::locking::locked;
use crate::base::messages::tell;
use arcade::internal::{Message, label, message};
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

/// A build that ends sooner, and counts no parts, prints nothing.
const LONG_WAIT: Duration = Duration::from_secs(3);
const LONGEST_SILENCE_IN_A_LOG: Duration = Duration::from_secs(15);

/// Tells the learner why they are waiting, if `build` takes long.
pub fn with_notice<T>(build: impl FnOnce() -> T) -> T {
    let notice =
        message!("Building. This is slow the first time, and while your editor is building too.");
    with_progress(notice, |_| build())
}

/// Prints `notice` once `build` takes long or counts a part, and then its progress. `build` must
/// print nothing itself.
pub fn with_progress<T>(notice: Message, build: impl FnOnce(&Progress) -> T) -> T {
    let progress = &Progress(Mutex::new(Display::new(notice)));
    let result = thread::scope(|threads| {
        // Nothing is ever sent. The sender is dropped when the build ends, and that ends the loop.
        let (_sender, receiver) = mpsc::channel::<()>();
        threads.spawn(move || {
            while receiver.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
                progress.display().tick();
            }
        });
        build(progress)
    });
    progress.display().end_line();
    result
}

/// Many threads may use one at once.
pub struct Progress(Mutex<Display>);

impl Progress {
    /// Counts one more of the build's parts as done.
    pub fn add_part(&self, all_parts: usize) {
        self.display().add_part(all_parts);
    }

    fn display(&self) -> MutexGuard<'_, Display> {
        locked(&self.0)
    }
}

struct Display {
    /// `None` once it has been printed.
    notice: Option<Message>,
    done_parts: usize,
    /// 0 until a part is counted.
    all_parts: usize,
    start: Instant,
    last_printed: Instant,
}

impl Display {
    fn new(notice: Message) -> Display {
        Display {
            notice: Some(notice),
            done_parts: 0,
            all_parts: 0,
            start: Instant::now(),
            last_printed: Instant::now(),
        }
    }

    fn add_part(&mut self, all_parts: usize) {
        self.done_parts += 1;
        self.all_parts = all_parts;
        self.print_notice();
        if is_terminal() || progress_line::reaches_a_tenth(self.done_parts, all_parts) {
            self.print_line();
        }
    }

    fn tick(&mut self) {
        if self.start.elapsed() >= LONG_WAIT {
            self.print_notice();
        }
        let is_due = is_terminal() || self.last_printed.elapsed() >= LONGEST_SILENCE_IN_A_LOG;
        if is_due && self.notice.is_none() {
            self.print_line();
        }
    }

    fn print_notice(&mut self) {
        if let Some(notice) = self.notice.take() {
            tell!("{notice}");
        }
    }

    /// In a terminal, each line covers the one before, which is never longer.
    fn print_line(&mut self) {
        let line = self.line();
        if is_terminal() {
            let _ = write!(io::stderr(), "\r{line}");
        } else {
            tell!("{line}");
        }
        self.last_printed = Instant::now();
    }

    fn line(&self) -> String {
        let seconds = self.start.elapsed().as_secs();
        let time = format!("{}:{:02}", seconds / 60, seconds % 60);
        let (done, all) = (self.done_parts, self.all_parts);
        if all == 0 {
            return label!("Time so far: {time}", time).to_string();
        }
        let words = label!("Parts built: {done} of {all}", done, all);
        format!("{} {words} ({time})", progress_line::bar(done, all))
    }

    fn end_line(&self) {
        if is_terminal() && self.notice.is_none() {
            tell!("");
        }
    }
}

fn is_terminal() -> bool {
    io::stderr().is_terminal()
}
