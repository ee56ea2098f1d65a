//! Shares the processors out, so that no slow program and no one computer holds the class up.

use crate::base::locking::locked;
use crate::judge::parallel::cores;
use std::net::IpAddr;
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

struct Job {
    thread: ThreadId,
    from: IpAddr,
    /// `None` while it waits.
    started: Option<Instant>,
}

pub struct Queue {
    /// A job that takes longer may be an endless loop, so the next one starts beside it.
    usual_time: Duration,
    /// How many jobs may run at once, slow ones too. Each may take much memory.
    most_in_all: usize,
    /// In the order in which they came.
    jobs: Mutex<Vec<Job>>,
    changed: Condvar,
}

/// It lasts until it is dropped.
pub struct Turn<'a> {
    queue: &'a Queue,
}

impl Queue {
    pub fn for_builds() -> Queue {
        Queue::new(Duration::from_secs(2), 3 * most_quick_jobs())
    }

    pub fn for_checks() -> Queue {
        Queue::new(Duration::from_secs(1), 6 * most_quick_jobs())
    }

    /// A shake ends by the clock, so it finds less if it must share its processor.
    pub fn for_shakes() -> Queue {
        Queue::new(Duration::from_secs(1), most_quick_jobs())
    }

    fn new(usual_time: Duration, most_in_all: usize) -> Queue {
        Queue {
            usual_time,
            most_in_all,
            jobs: Mutex::default(),
            changed: Condvar::new(),
        }
    }

    pub fn wait_for_turn(&self, from: IpAddr) -> Turn<'_> {
        let thread = thread::current().id();
        let mut jobs = locked(&self.jobs);
        jobs.push(Job {
            thread,
            from,
            started: None,
        });
        loop {
            if let Some(index) = self.next_to_start(&jobs)
                && jobs[index].thread == thread
            {
                jobs[index].started = Some(Instant::now());
                self.changed.notify_all();
                return Turn { queue: self };
            }
            // Nothing wakes this thread when a job becomes slow, so it looks again now and then.
            let woken = self.changed.wait_timeout(jobs, self.usual_time / 4);
            (jobs, _) = woken.unwrap_or_else(PoisonError::into_inner);
        }
    }

    /// Is a job waiting or running? One that has become slow does not count.
    pub fn is_busy(&self) -> bool {
        let is_quick = |started: Instant| started.elapsed() < self.usual_time;
        let jobs = locked(&self.jobs);
        jobs.iter().any(|job| job.started.is_none_or(is_quick))
    }

    /// The first job of the computer that has the fewest running, if another job may start.
    fn next_to_start(&self, jobs: &[Job]) -> Option<usize> {
        let most_of_a_computer = self.most_in_all * 2 / 3;

        let mut running = Vec::new();
        let mut quick = 0;
        for job in jobs {
            if let Some(started) = job.started {
                running.push(job.from);
                if started.elapsed() < self.usual_time {
                    quick += 1;
                }
            }
        }
        if quick >= most_quick_jobs() || running.len() >= self.most_in_all {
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
}

fn most_quick_jobs() -> usize {
    cores() + 1
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        let thread = thread::current().id();
        locked(&self.queue.jobs).retain(|job| job.thread != thread);
        self.queue.changed.notify_all();
    }
}
