//! What a group of processes may use, and what it does use.

use std::time::Duration;

/// The system itself holds a group to these, as far as it can.
#[derive(Clone, Copy)]
pub struct Limits {
    /// Memory that is asked for, whether or not it is used. macOS has no such limit.
    pub memory_bytes: u64,
    /// The size of one file. Windows has no such limit.
    pub file_bytes: u64,
}

/// The sum over a group's processes.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// Their own memory, now. The files that they share, such as their code, do not count.
    pub memory_bytes: u64,
    /// Since they started, with that of those that have ended.
    pub processor_time: Duration,
}
