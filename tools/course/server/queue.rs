//! Shares the processors out, so that no slow program and no one computer holds the class up.

use super::locking::locked;
use crate::judge::parallel::cores;
use std::net::IpAddr;
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

/// A job that takes longer may be an endless loop, so the next one starts beside it.
const USUAL_TIME: Duration = Duration::from_secs(2);

struct Job {
    thread: ThreadId,
    from: IpAddr,
    /// `None` while it waits.
    started: Option<Instant>,
}

#[derive(Default)]
pub struct Queue {
    /// In the order in which they came.
    jobs: Mutex<Vec<Job>>,
    changed: Condvar,
}

/// It lasts until it is dropped.
pub struct Turn<'a> {
    queue: &'a Queue,
}

impl Queue {
    pub fn wait_for_turn(&self, from: IpAddr) -> Turn<'_> {
        let thread = thread::current().id();
        let mut jobs = locked(&self.jobs);
        jobs.push(Job {
            thread,
            from,
            started: None,
        });
        loop {
            if let Some(index) = next_to_start(&jobs)
                && jobs[index].thread == thread
            {
                jobs[index].started = Some(Instant::now());
                self.changed.notify_all();
                return Turn { queue: self };
            }
            // Nothing wakes this thread when a job becomes slow, so it looks again now and then.
            let woken = self.changed.wait_timeout(jobs, USUAL_TIME / 4);
            (jobs, _) = woken.unwrap_or_else(PoisonError::into_inner);
        }
    }
}

/// The first job of the computer that has the fewest running, if another job may start.
fn next_to_start(jobs: &[Job]) -> Option<usize> {
    let most_quick = cores() + 1;
    let most_of_a_computer = 2 * most_quick;
    let most_in_all = 3 * most_quick;

    let mut running = Vec::new();
    let mut quick = 0;
    for job in jobs {
        if let Some(started) = job.started {
            running.push(job.from);
            if started.elapsed() < USUAL_TIME {
                quick += 1;
            }
        }
    }
    if quick >= most_quick || running.len() >= most_in_all {
        return None;
    }

    let mut next = None;
    let mut fewest = most_of_a_computer;
    for (index, job) in jobs.iter().enumerate() {
        let theirs = running.iter().filter(|from| **from == job.from).count();
        if job.started.is_none() && theirs < fewest {
            next = Some(index);
            fewest = theirs;
        }
    }
    next
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        let thread = thread::current().id();
        locked(&self.queue.jobs).retain(|job| job.thread != thread);
        self.queue.changed.notify_all();
    }
}
