//! The order of the probed builds. They leave most of the processors to Run and Check.

use crate::base::locking::locked;
use crate::judge::parallel::cores;
use std::path::PathBuf;
use std::sync::Mutex;
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

/// A build that takes longer must not hold the class up, so the next one starts beside it.
const USUAL_TIME: Duration = Duration::from_secs(5);

pub struct Wish {
    pub work_folder: PathBuf,
    /// Of the text.
    pub version: String,
    /// Whoever has paused is waiting for the lights, and so goes first.
    pub is_paused: bool,
    pub time_of_run: Instant,
}

struct Job {
    thread: ThreadId,
    wish: Wish,
    /// `None` while it waits.
    started: Option<Instant>,
}

#[derive(Default)]
pub struct SpareQueue {
    jobs: Mutex<Vec<Job>>,
}

/// A place in the queue. It lasts until it is dropped.
pub struct Place<'a> {
    queue: &'a SpareQueue,
}

impl SpareQueue {
    pub fn join(&self, wish: Wish) -> Place<'_> {
        locked(&self.jobs).push(Job {
            thread: thread::current().id(),
            wish,
            started: None,
        });
        Place { queue: self }
    }
}

impl Place<'_> {
    /// True if its turn has come, and has now begun.
    pub fn try_to_start(&self) -> bool {
        let mut jobs = locked(&self.queue.jobs);
        let most_quick = (cores() / 2).max(1);
        if let Some(index) = next_to_start(&jobs, most_quick)
            && jobs[index].thread == thread::current().id()
        {
            jobs[index].started = Some(Instant::now());
            return true;
        }
        false
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        let thread = thread::current().id();
        locked(&self.queue.jobs).retain(|job| job.thread != thread);
    }
}

/// No pupil has two builds at once, and no text is built twice at once.
fn next_to_start(jobs: &[Job], most_quick: usize) -> Option<usize> {
    let mut running = Vec::new();
    let mut quick = 0;
    for job in jobs {
        if let Some(started) = job.started {
            running.push(&job.wish);
            if started.elapsed() < USUAL_TIME {
                quick += 1;
            }
        }
    }
    if quick >= most_quick || running.len() >= 2 * most_quick {
        return None;
    }

    let may_start = |wish: &Wish| {
        running
            .iter()
            .all(|other| other.work_folder != wish.work_folder && other.version != wish.version)
    };
    let waiting = jobs.iter().enumerate();
    let (index, _) = waiting
        .filter(|(_, job)| may_start(&job.wish))
        .min_by_key(|(_, job)| (!job.wish.is_paused, job.wish.time_of_run))?;
    Some(index)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn waiting(pupil: &str, version: &str, is_paused: bool) -> Job {
        let wish = Wish {
            work_folder: pupil.into(),
            version: version.into(),
            is_paused,
            time_of_run: Instant::now(),
        };
        Job {
            thread: thread::current().id(),
            wish,
            started: None,
        }
    }

    #[test]
    fn a_paused_game_goes_first_but_no_pupil_or_text_runs_twice() {
        let mut jobs = [
            waiting("ada", "1", false),
            waiting("ben", "2", true),
            waiting("ben", "3", true),
            waiting("cy", "2", true),
        ];
        assert_eq!(next_to_start(&jobs, 2), Some(1));
        jobs[1].started = Some(Instant::now());
        assert_eq!(next_to_start(&jobs, 2), Some(0));
        assert_eq!(next_to_start(&jobs, 1), None);
    }
}
