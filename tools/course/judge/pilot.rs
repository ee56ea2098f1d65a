//! A game's process in `--lockstep`: commands go in, and answers come out in order.

use super::answer::{Answer, fields};
use super::mishap::{self, MOST_BYTES};
use super::verdict::Kind;
use crate::base::files;
use crate::compile::program::wait_or_kill;
use anyhow::{Context, Result};
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{fs, thread};

/// The longest wait for one answer, and for a whole game.
const PATIENCE: Duration = Duration::from_secs(5);
const TIME_LIMIT: Duration = Duration::from_secs(30);
/// So much work on one answer is an endless loop, and there is no need to wait longer.
const MOST_WORK: Duration = Duration::from_secs(2);
const GLANCE: Duration = Duration::from_millis(200);

pub struct Pilot {
    child: Child,
    input: Option<ChildStdin>,
    answers: Receiver<Result<Answer, Kind>>,
    messages: Receiver<String>,
    started: Instant,
}

impl Pilot {
    pub fn start(command: &mut Command) -> Result<Pilot> {
        Pilot::listen_to(command.arg("--lockstep"))
    }

    /// For any program that answers as lockstep does.
    pub fn listen_to(command: &mut Command) -> Result<Pilot> {
        command.stdin(Stdio::piped());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().context("could not start the game")?;
        let pipes = child.stdout.take().zip(child.stderr.take());
        let (output, errors) = pipes.context("the game has no output")?;
        let ((answer, answers), (message, messages)) = (mpsc::sync_channel(32), mpsc::channel());
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            while read_answer(&mut output).is_some_and(|read| answer.send(read).is_ok()) {}
        });
        thread::spawn(move || message.send(mishap::listen(errors)));
        Ok(Pilot {
            input: child.stdin.take(),
            child,
            answers,
            messages,
            started: Instant::now(),
        })
    }

    /// If the game has ended, its missing answer says so.
    pub fn tell(&mut self, commands: &str) {
        if let Some(input) = &mut self.input {
            let _ = input.write_all(commands.as_bytes());
        }
    }

    /// Gives all the commands that there will be, so that the game need never wait for one.
    /// Whatever it is told after this is dropped.
    pub fn tell_all(&mut self, commands: String) {
        if let Some(mut input) = self.input.take() {
            thread::spawn(move || input.write_all(commands.as_bytes()));
        }
    }

    /// The next answer, or why there is none. The outer `Err` is the machine's fault.
    pub fn answer(&mut self) -> Result<Result<Answer, Kind>> {
        let age = self.started.elapsed();
        if age > TIME_LIMIT && age > TIME_LIMIT + self.times().1 {
            return Ok(Err(Kind::Slow));
        }
        let mut first_glance = None;
        loop {
            match self.answers.recv_timeout(GLANCE) {
                Ok(answer) => return Ok(answer),
                Err(RecvTimeoutError::Disconnected) => return self.ending().map(Err),
                Err(RecvTimeoutError::Timeout) => {}
            }
            let (worked, queued) = self.times();
            let (start, before) = *first_glance.get_or_insert((Instant::now(), (worked, queued)));
            let is_overdue = start.elapsed() + before.1 > PATIENCE + queued;
            if is_overdue || worked > MOST_WORK + before.0 {
                return Ok(Err(Kind::Stuck));
            }
        }
    }

    /// Like `answer`, for a caller that will look again before it believes in `Stuck`.
    pub fn answer_within(&mut self, patience: Duration) -> Result<Result<Answer, Kind>> {
        match self.answers.recv_timeout(patience) {
            Ok(answer) => Ok(answer),
            Err(RecvTimeoutError::Disconnected) => self.ending().map(Err),
            Err(RecvTimeoutError::Timeout) => Ok(Err(Kind::Stuck)),
        }
    }

    fn ending(&mut self) -> Result<Kind> {
        if !wait_or_kill(&mut self.child, PATIENCE) {
            return Ok(Kind::Stuck);
        }
        let said = self.messages.recv_timeout(PATIENCE).unwrap_or_default();
        mishap::of_status(self.child.wait()?, &said)
    }

    /// How long the game has worked, and how long it has queued for a processor, which is not its
    /// fault. Only Linux tells; elsewhere both are 0.
    fn times(&self) -> (Duration, Duration) {
        let mut times = [Duration::ZERO; 2];
        let threads_of = |process: &str| files::entries(format!("/proc/{process}/task").as_ref());
        let mut threads = threads_of(&self.child.id().to_string());
        while let Some(thread) = threads.pop() {
            // In a sandbox, the game is a grandchild.
            let children = fs::read_to_string(thread.join("children")).unwrap_or_default();
            threads.extend(children.split_whitespace().flat_map(threads_of));
            let counts = fs::read_to_string(thread.join("schedstat")).unwrap_or_default();
            for (time, count) in times.iter_mut().zip(counts.split(' ')) {
                *time += Duration::from_nanos(count.parse().unwrap_or(0));
            }
        }
        times.into()
    }
}

impl Drop for Pilot {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// `None` once the game has ended.
fn read_answer(output: &mut impl BufRead) -> Option<Result<Answer, Kind>> {
    let (mut lines, mut kept, mut line) = (Vec::new(), 0, Vec::new());
    loop {
        line.clear();
        output.take(MOST_BYTES).read_until(b'\n', &mut line).ok()?;
        match &line[..] {
            [] => return None,
            b"@@done\n" => return Some(Ok(Answer(lines))),
            [b'@', b'@', rest @ .., b'\n'] if kept < MOST_BYTES => {
                let text = String::from_utf8_lossy(rest).into_owned();
                if rest.starts_with(b"fault\t") {
                    return Some(Err(mishap::of_fault(&fields(&text)[1..])));
                }
                kept += line.len() as u64;
                lines.push(text);
            }
            _ => {}
        }
    }
}
