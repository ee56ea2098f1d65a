//! Work that is shared between threads.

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
    let (next, errors) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    let take_turns = || {
        loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(item) = items.get(index) else { return };
            if let (Err(error), Ok(mut errors)) = (work(item), errors.lock()) {
                next.store(items.len(), Relaxed);
                errors.push((index, error));
            }
        }
    };
    thread::scope(|scope| {
        (1..threads.min(items.len())).for_each(|_| drop(scope.spawn(take_turns)));
        take_turns();
    });
    let errors = errors.into_inner().unwrap_or_default().into_iter();
    let first = errors.min_by_key(|(index, _)| *index);
    first.map_or(Ok(()), |(_, error)| Err(error))
}
