//! Words for a build that is slow, or that fails.

use crate::base::messages::tell;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// Tells the learner why they are waiting, if `build` takes long.
pub fn with_notice<T>(build: impl FnOnce() -> T) -> T {
    let (_unfinished, finished) = mpsc::channel::<()>();
    thread::spawn(move || {
        if finished.recv_timeout(Duration::from_secs(3)) == Err(RecvTimeoutError::Timeout) {
            tell!("Building. This is slow the first time, and while your editor is building too.");
        }
    });
    build()
}
