//! How much a process may use, together with all that it starts.

use arcade::internal::children::{Limits, Usage};
use std::time::Duration;

/// Programs ask for more memory than they use, such as a stack for each thread.
const SPARE_ADDRESSES: u64 = 2 << 30;

#[derive(Clone, Copy)]
pub struct Caps {
    pub memory_bytes: u64,
    /// All the files in its writable folder.
    pub disk_bytes: u64,
    /// All that it prints on standard error.
    pub error_bytes: u64,
    /// For each job. A busy computer does not use it up.
    pub processor_time: Duration,
    /// For each job. It is for a process that waits for ever, so make it long.
    pub wall_time: Duration,
}

/// The one that a process went over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cap {
    Memory,
    Disk,
    Errors,
    Time,
}

/// What a process has used at one moment of a job.
pub(super) struct Reading {
    pub usage: Usage,
    pub disk_bytes: u64,
    pub error_bytes: u64,
    pub wall_time: Duration,
}

impl Caps {
    pub(super) fn passed_by(&self, reading: &Reading) -> Option<Cap> {
        if reading.usage.memory_bytes > self.memory_bytes {
            Some(Cap::Memory)
        } else if reading.disk_bytes > self.disk_bytes {
            Some(Cap::Disk)
        } else if reading.error_bytes > self.error_bytes {
            Some(Cap::Errors)
        } else if reading.usage.processor_time > self.processor_time
            || reading.wall_time > self.wall_time
        {
            Some(Cap::Time)
        } else {
            None
        }
    }

    /// These hold between two readings. They are above the caps, since a process that meets one
    /// just fails, and only a reading tells why.
    pub(super) fn limits(&self) -> Limits {
        Limits {
            memory_bytes: self.memory_bytes + SPARE_ADDRESSES,
            file_bytes: self.disk_bytes + 1,
        }
    }
}
