//! Work that is shared between threads.

use arcade::internal::language;
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Does `work` on each item, and gives the results in the order of the items. After an error, no more
/// items are begun, and the error is the one that a single thread would have met first.
pub fn side_by_side<Item: Sync, Output: Send, Error: Send>(
    items: &[Item],
    threads: usize,
    work: impl Fn(&Item) -> Result<Output, Error> + Sync,
) -> Result<Vec<Output>, Error> {
    let next_index = AtomicUsize::new(0);
    let results_by_index = Mutex::new(BTreeMap::new());
    let work_until_done = || {
        loop {
            let index = next_index.fetch_add(1, Relaxed);
            let Some(item) = items.get(index) else { return };
            let result = work(item);
            if result.is_err() {
                next_index.store(items.len(), Relaxed);
            }
            if let Ok(mut results) = results_by_index.lock() {
                results.insert(index, result);
            }
        }
    };

    let spoken = language::current();
    thread::scope(|scope| {
        // This thread works too, so it starts one fewer.
        for _ in 1..threads.min(items.len()) {
            scope.spawn(|| language::speaking(&spoken, work_until_done));
        }
        work_until_done();
    });

    let results = results_by_index.into_inner().unwrap_or_default();
    results.into_values().collect()
}

/// The same, for work that goes on whatever happens to one item.
#[cfg(feature = "teacher")]
pub fn map<Item: Sync, Output: Send>(
    items: &[Item],
    threads: usize,
    work: impl Fn(&Item) -> Output + Sync,
) -> Vec<Output> {
    let Ok(outputs) = side_by_side(items, threads, |item| {
        Ok::<Output, std::convert::Infallible>(work(item))
    });
    outputs
}
