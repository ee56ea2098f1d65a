//! Shares the processors out, so that no slow program and no one computer holds the class up.

use super::limits::locked;
use crate::judge::together::cores;
use std::net::IpAddr;
use std::sync::{Condvar, Mutex};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

/// A job that takes longer may be an endless loop, so the next one starts beside it.
const USUAL: Duration = Duration::from_secs(2);

struct Job {
    thread: ThreadId,
    from: IpAddr,
    started: Option<Instant>,
}

#[derive(Default)]
pub struct Queue {
    /// In the order in which they came.
    jobs: Mutex<Vec<Job>>,
    changed: Condvar,
}

pub struct Turn<'a>(&'a Queue);

impl Queue {
    /// Waits for this thread's turn, which lasts until it is dropped.
    pub fn turn(&self, from: IpAddr) -> Turn<'_> {
        let (thread, mut jobs) = (thread::current().id(), locked(&self.jobs));
        jobs.push(Job {
            thread,
            from,
            started: None,
        });
        loop {
            if let Some(at) = next(&jobs).filter(|at| jobs[*at].thread == thread) {
                jobs[at].started = Some(Instant::now());
                self.changed.notify_all();
                return Turn(self);
            }
            let woken = self.changed.wait_timeout(jobs, USUAL / 4);
            jobs = woken.unwrap_or_else(|poisoned| poisoned.into_inner()).0;
        }
    }
}

/// The first job of the computer that has the fewest running, if there is room for one.
fn next(jobs: &[Job]) -> Option<usize> {
    let places = cores() + 1;
    let running = Vec::from_iter(jobs.iter().filter_map(|job| Some((job.from, job.started?))));
    let fresh = running
        .iter()
        .filter(|(_, started)| started.elapsed() < USUAL);
    if fresh.count() >= places || running.len() >= 3 * places {
        return None;
    }
    let share = |job: &Job| running.iter().filter(|(from, _)| *from == job.from).count();
    let waiting = jobs
        .iter()
        .enumerate()
        .filter(|(_, job)| job.started.is_none());
    let (share, at) = waiting.map(|(at, job)| (share(job), at)).min()?;
    (share < 2 * places).then_some(at)
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        locked(&self.0.jobs).retain(|job| job.thread != thread::current().id());
        self.0.changed.notify_all();
    }
}
