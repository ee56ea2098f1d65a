//! Does one job for each item of a list, on several threads.

use crate::judge::together;
use std::convert::Infallible;
use std::sync::OnceLock;

/// The results are in the order of the items.
pub fn map<Item: Sync, Output: Send + Sync>(
    items: &[Item],
    threads: usize,
    job: impl Fn(&Item) -> Output + Sync,
) -> Vec<Output> {
    let slots: Vec<_> = items.iter().map(|item| (item, OnceLock::new())).collect();
    let Ok(()) = together::side_by_side(&slots, threads, |(item, output)| {
        output.get_or_init(|| job(item));
        Ok::<(), Infallible>(())
    });
    slots
        .into_iter()
        .filter_map(|(_, output)| output.into_inner())
        .collect()
}
