//! Prints the machine's faults in the teacher's terminal, from a thread of its own. A click in a
//! Windows console pauses all printing, and that must not hold up a pupil's request.

use crate::base::messages::tell;
use anyhow::Error;
use arcade::internal::explain;
use arcade::internal::language::in_english;
use std::sync::LazyLock;
use std::sync::mpsc::{self, SyncSender};
use std::thread;

/// Any more are dropped.
const MOST_WAITING: usize = 1000;

static PRINTER: LazyLock<SyncSender<String>> = LazyLock::new(|| {
    let (sender, receiver) = mpsc::sync_channel(MOST_WAITING);
    thread::spawn(move || {
        for words in receiver {
            tell!("error: {words}");
        }
    });
    sender
});

pub fn add(error: &Error) {
    let _ = PRINTER.try_send(in_english(|| explain(error)));
}
