//! Runs the compiler, but not for ever.

use anyhow::{Context, Result};
use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

const MOST_MESSAGE_BYTES: u64 = 4_000_000;

/// Whether it succeeded, and its standard error. `None` if the time ran out.
pub fn run_within(rustc: &mut Command, limit: Duration) -> Result<Option<(bool, String)>> {
    let started = rustc
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn();
    let mut child =
        started.context("could not start rustc. Install Rust from https://rustup.rs")?;
    let mut errors = child.stderr.take().context("rustc has no output")?;
    let (sender, finished) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        let _ = errors
            .by_ref()
            .take(MOST_MESSAGE_BYTES)
            .read_to_end(&mut bytes);
        let _ = io::copy(&mut errors, &mut io::sink());
        sender.send(String::from_utf8_lossy(&bytes).into_owned())
    });
    let words = finished
        .recv_timeout(limit)
        .inspect_err(|_| drop(child.kill()))
        .ok();
    let succeeded = child.wait()?.success();
    Ok(words.map(|words| (succeeded, words)))
}
