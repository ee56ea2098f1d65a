//! Explains a long wait for a build.

use crate::base::messages::tell;
use arcade::internal::message;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

const LONG_WAIT: Duration = Duration::from_secs(3);

/// Tells the learner why they are waiting, if `build` takes long.
pub fn with_notice<T>(build: impl FnOnce() -> T) -> T {
    notify_if_slow(show_notice, build)
}

/// Runs `build`. If that takes long, `notify` is called meanwhile.
pub fn notify_if_slow<T>(notify: fn(), build: impl FnOnce() -> T) -> T {
    // Nothing is ever sent. The sender is dropped when the build ends, and that ends the wait.
    let (_sender, receiver) = mpsc::channel::<()>();
    thread::spawn(move || {
        if receiver.recv_timeout(LONG_WAIT) == Err(RecvTimeoutError::Timeout) {
            notify();
        }
    });
    build()
}

fn show_notice() {
    tell!(
        "{}",
        message!("Building. This is slow the first time, and while your editor is building too.")
    );
}
