//! Runs the compiler, but not for ever.

use anyhow::{Context, Result};
use arcade::internal::{Message, message};
use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

const MOST_MESSAGE_BYTES: u64 = 4_000_000;

pub struct Finished {
    pub succeeded: bool,
    pub stderr: String,
}

/// `None` if the time ran out.
pub fn run_within(rustc: &mut Command, limit: Duration) -> Result<Option<Finished>> {
    rustc
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::piped());
    let mut child = rustc.spawn().with_context(not_started)?;
    let pipe = child.stderr.take().expect("it was given a pipe");
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(read_start(pipe)));

    let Ok(stderr) = receiver.recv_timeout(limit) else {
        let _ = child.kill();
        child.wait()?;
        return Ok(None);
    };
    let succeeded = child.wait()?.success();
    Ok(Some(Finished { succeeded, stderr }))
}

pub fn not_started() -> Message {
    message!("rustc could not be started. Install Rust from https://rustup.rs, and try again.")
}

/// For a compiler that failed, and named no error.
pub fn stopped_early(stderr: &str) -> Message {
    let problem = message!("the compiler stopped before it had finished. Try again.");
    problem.and_line(Message::verbatim(stderr.trim()))
}

/// Reads to the end, so that the compiler never waits for us, but keeps only the start.
fn read_start(mut pipe: impl Read) -> String {
    let mut bytes = Vec::new();
    let _ = pipe
        .by_ref()
        .take(MOST_MESSAGE_BYTES)
        .read_to_end(&mut bytes);
    let _ = io::copy(&mut pipe, &mut io::sink());
    String::from_utf8_lossy(&bytes).into_owned()
}
