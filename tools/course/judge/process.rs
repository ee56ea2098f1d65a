//! A game in lockstep, as a process of its own.

use super::ending;
use super::lockstep::{Lockstep, MOST_BYTES, Reply, read_reply};
use super::verdict::Kind;
use crate::base::files;
use crate::compile::program::{start_with_pipes, wait_or_kill};
use anyhow::Result;
use std::io::{self, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{fs, thread};

const LONGEST_WAIT: Duration = Duration::from_secs(5);
const LONGEST_GAME: Duration = Duration::from_secs(30);
/// So much work on one answer is an endless loop, and there is no need to wait longer.
const MOST_WORK: Duration = Duration::from_secs(2);
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(200);
const MOST_REPLIES_AHEAD: usize = 32;

/// The game is ended when this is dropped.
pub struct GameProcess {
    child: Child,
    input: Option<ChildStdin>,
    replies: Receiver<Reply>,
    /// It arrives in one piece, when the game has ended.
    standard_error: Receiver<String>,
    started: Instant,
}

impl GameProcess {
    pub fn start_in_lockstep(command: &mut Command) -> Result<GameProcess> {
        GameProcess::start(command.arg("--lockstep"))
    }

    /// For any program that answers as lockstep does.
    pub fn start(command: &mut Command) -> Result<GameProcess> {
        let (mut child, output, errors) = start_with_pipes(command)?;
        Ok(GameProcess {
            input: child.stdin.take(),
            child,
            replies: read_replies_in_background(output),
            standard_error: read_errors_in_background(errors),
            started: Instant::now(),
        })
    }

    fn age(&self) -> Duration {
        self.started.elapsed()
    }

    /// `None` if the game has said nothing in that time.
    fn reply_within(&mut self, time: Duration) -> Result<Option<Reply>> {
        match self.replies.recv_timeout(time) {
            Ok(reply) => Ok(Some(reply)),
            Err(RecvTimeoutError::Disconnected) => Ok(Some(Err(self.why_it_ended()?))),
            Err(RecvTimeoutError::Timeout) => Ok(None),
        }
    }

    fn is_too_slow(&self) -> bool {
        // The first comparison spares reading the times for every reply.
        self.age() > LONGEST_GAME && self.age() > LONGEST_GAME + self.times().queued
    }

    fn why_it_ended(&mut self) -> Result<Kind> {
        if !wait_or_kill(&mut self.child, LONGEST_WAIT) {
            return Ok(Kind::Stuck);
        }
        let said = self.standard_error.recv_timeout(LONGEST_WAIT);
        ending::from_status(self.child.wait()?, &said.unwrap_or_default())
    }

    /// Only Linux tells these. Elsewhere both are 0.
    fn times(&self) -> Times {
        let mut times = Times::default();
        let mut threads = thread_folders(&self.child.id().to_string());
        while let Some(thread) = threads.pop() {
            // In a sandbox, the game is a grandchild.
            let children = fs::read_to_string(thread.join("children")).unwrap_or_default();
            for child in children.split_whitespace() {
                threads.extend(thread_folders(child));
            }
            let counts = fs::read_to_string(thread.join("schedstat")).unwrap_or_default();
            let mut counts = counts.split(' ').map(|count| count.parse().unwrap_or(0));
            times.worked += Duration::from_nanos(counts.next().unwrap_or(0));
            times.queued += Duration::from_nanos(counts.next().unwrap_or(0));
        }
        times
    }
}

impl Lockstep for GameProcess {
    fn send(&mut self, commands: &str) {
        if let Some(input) = &mut self.input {
            let _ = input.write_all(commands.as_bytes());
        }
    }

    fn send_all(&mut self, commands: String) {
        if let Some(mut input) = self.input.take() {
            thread::spawn(move || input.write_all(commands.as_bytes()));
        }
    }

    fn impatient_reply(&mut self, time: Duration) -> Result<Reply> {
        Ok(self.reply_within(time)?.unwrap_or(Err(Kind::Stuck)))
    }

    fn reply(&mut self) -> Result<Reply> {
        if self.is_too_slow() {
            return Ok(Err(Kind::Slow));
        }
        // Nearly every reply comes at once, and then no times need be read.
        if let Some(reply) = self.reply_within(TIME_BETWEEN_LOOKS)? {
            return Ok(reply);
        }

        let waiting_since = Instant::now();
        let before = self.times();
        loop {
            if let Some(reply) = self.reply_within(TIME_BETWEEN_LOOKS)? {
                return Ok(reply);
            }
            let now = self.times();
            let worked = now.worked.saturating_sub(before.worked);
            let queued = now.queued.saturating_sub(before.queued);
            if worked > MOST_WORK || waiting_since.elapsed() > LONGEST_WAIT + queued {
                return Ok(Err(Kind::Stuck));
            }
        }
    }
}

impl Drop for GameProcess {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[derive(Default)]
struct Times {
    /// How long the game has had a processor.
    worked: Duration,
    /// How long it has waited for one, which is not its fault.
    queued: Duration,
}

fn thread_folders(process_id: &str) -> Vec<PathBuf> {
    files::entries(format!("/proc/{process_id}/task").as_ref())
}

fn read_replies_in_background(output: ChildStdout) -> Receiver<Reply> {
    let (sender, receiver) = mpsc::sync_channel(MOST_REPLIES_AHEAD);
    thread::spawn(move || {
        let mut output = BufReader::new(output);
        while let Some(reply) = read_reply(&mut output) {
            if sender.send(reply).is_err() {
                break;
            }
        }
    });
    receiver
}

/// Keeps the start of the errors. It reads the rest too, or the game would wait at a full pipe.
fn read_errors_in_background(mut errors: ChildStderr) -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        let _ = errors.by_ref().take(MOST_BYTES).read_to_end(&mut bytes);
        let _ = io::copy(&mut errors, &mut io::sink());
        let _ = sender.send(String::from_utf8_lossy(&bytes).into_owned());
    });
    receiver
}
