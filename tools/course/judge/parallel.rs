//! Work that is shared between threads.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Does `work` on each item. It gives the error that one thread would have met first, and begins
/// no more items once there is one.
pub fn side_by_side<T: Sync, E: Send>(
    items: &[T],
    threads: usize,
    work: impl Fn(&T) -> Result<(), E> + Sync,
) -> Result<(), E> {
    let next_index = AtomicUsize::new(0);
    let errors_by_index = Mutex::new(BTreeMap::new());
    let work_until_done = || {
        loop {
            let index = next_index.fetch_add(1, Relaxed);
            let Some(item) = items.get(index) else { return };
            if let Err(error) = work(item) {
                next_index.store(items.len(), Relaxed);
                if let Ok(mut errors) = errors_by_index.lock() {
                    errors.insert(index, error);
                }
            }
        }
    };

    thread::scope(|scope| {
        // This thread works too, so it starts one fewer.
        for _ in 1..threads.min(items.len()) {
            scope.spawn(work_until_done);
        }
        work_until_done();
    });

    let mut errors = errors_by_index.into_inner().unwrap_or_default();
    match errors.pop_first() {
        Some((_, error)) => Err(error),
        None => Ok(()),
    }
}
