//! The time, and the loop.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// The time since some moment that is fixed for this run.
pub fn now() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// Calls `turn` again at the time that it gives, until it gives none.
///
/// Call it last: a back end whose loop belongs to a host may return at once, and call `turn` later.
pub fn drive(mut turn: Box<dyn FnMut() -> Option<Duration>>) {
    // Sleeping to a deadline keeps the rate exact. A fixed sleep would add the work's own time.
    while let Some(next) = turn() {
        std::thread::sleep(next.saturating_sub(now()));
    }
}
