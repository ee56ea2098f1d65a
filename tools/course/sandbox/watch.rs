//! Measures a process while it does a job, and ends it if it goes over a cap.

use super::caps::{Cap, Caps, Reading};
use arcade::internal::children::Group;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{fs, thread};

/// In this time a process can fill about 100 MB. The end of a job is seen at once.
const TIME_BETWEEN_READINGS: Duration = Duration::from_millis(50);

pub struct Watch {
    pub group: Group,
    pub first_process: u32,
    pub caps: Caps,
    pub writable: Option<PathBuf>,
    /// How much it has printed on standard error.
    pub error_bytes: Arc<AtomicU64>,
}

impl Watch {
    /// `job` waits for the process, so it ends when the process is ended.
    pub fn during<T>(&self, job: impl FnOnce() -> T) -> Result<T, Cap> {
        let started = Instant::now();
        let time_before = self.group.usage(self.first_process).processor_time;
        let (working, job_ended) = mpsc::channel::<()>();
        let watch = move || loop {
            let has_ended =
                job_ended.recv_timeout(TIME_BETWEEN_READINGS) != Err(RecvTimeoutError::Timeout);
            if let Some(cap) = self.caps.passed_by(&self.read(started, time_before)) {
                self.group.kill();
                return Err(cap);
            }
            if has_ended {
                return Ok(());
            }
        };
        thread::scope(|scope| {
            let watcher = scope.spawn(watch);
            let result = job();
            drop(working);
            watcher.join().expect("a reading does not panic")?;
            Ok(result)
        })
    }

    fn read(&self, started: Instant, time_before: Duration) -> Reading {
        let mut usage = self.group.usage(self.first_process);
        usage.processor_time = usage.processor_time.saturating_sub(time_before);
        Reading {
            usage,
            disk_bytes: self.writable.as_deref().map_or(0, bytes_in),
            error_bytes: self.error_bytes.load(Ordering::Relaxed),
            wall_time: started.elapsed(),
        }
    }
}

/// The size of a file, or of all the files in a folder. It follows no link.
pub fn bytes_in(path: &Path) -> u64 {
    // Windows' list of a folder has old sizes for open files, so each file is asked itself.
    match path.symlink_metadata() {
        Ok(metadata) if metadata.is_dir() => {
            let entries = fs::read_dir(path).into_iter().flatten().flatten();
            entries.map(|entry| bytes_in(&entry.path())).sum()
        }
        Ok(metadata) => metadata.len(),
        Err(_) => 0,
    }
}
