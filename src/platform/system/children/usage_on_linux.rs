//! What processes use, as Linux's `/proc` tells it.

use super::resources::Usage;
use std::fs;
use std::time::Duration;

/// `/proc` counts in hundredths of a second, however fast the kernel's own clock is.
const TICK: Duration = Duration::from_millis(10);

/// A process and its descendants. In bubblewrap they are not all in one process group.
pub fn of_family(first: u32) -> Usage {
    let mut usage = Usage::default();
    let mut processes = vec![first.to_string()];
    while let Some(process) = processes.pop() {
        usage.memory_bytes += memory_bytes(&process);
        usage.processor_time += processor_time(&process);
        processes.extend(children(&process));
    }
    usage
}

/// A process may end at any moment, and then has nothing to tell.
fn read(process: &str, file: &str) -> String {
    let bytes = fs::read(format!("/proc/{process}/{file}")).unwrap_or_default();
    String::from_utf8_lossy(&bytes).into_owned()
}

fn memory_bytes(process: &str) -> u64 {
    let mut kilobytes = 0;
    for line in read(process, "status").lines() {
        let words: Vec<&str> = line.split_whitespace().collect();
        if let ["RssAnon:" | "RssShmem:" | "VmSwap:", number, "kB"] = words[..] {
            kilobytes += number.parse().unwrap_or(0);
        }
    }
    kilobytes * 1024
}

fn processor_time(process: &str) -> Duration {
    let stat = read(process, "stat");
    let (_, after_name) = stat.rsplit_once(')').unwrap_or_default();
    // Fields 14 to 17: its own time and that of its ended children, in and out of the kernel.
    let times = after_name.split_whitespace().skip(11).take(4);
    times.map(|ticks| TICK * ticks.parse().unwrap_or(0)).sum()
}

fn children(process: &str) -> Vec<String> {
    let mut children = Vec::new();
    let Ok(threads) = fs::read_dir(format!("/proc/{process}/task")) else {
        return children;
    };
    for thread in threads.flatten() {
        let list = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        children.extend(list.split_whitespace().map(str::to_owned));
    }
    children
}
