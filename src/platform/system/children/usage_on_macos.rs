//! What processes use, as macOS's libproc tells it.

use super::resources::Usage;
use std::mem;
use std::time::Duration;

const MOST_PROCESSES: usize = 256;

#[repr(C)]
struct Timebase {
    numerator: u32,
    denominator: u32,
}

// The crate `libc` has it too, but calls it deprecated.
unsafe extern "C" {
    fn mach_timebase_info(timebase: *mut Timebase) -> libc::c_int;
}

pub fn of_group(group: libc::pid_t) -> Usage {
    let mut usage = Usage::default();
    for process in members(group).into_iter().filter_map(measure) {
        let own = process.ri_user_time + process.ri_system_time;
        let ended_children = process.ri_child_user_time + process.ri_child_system_time;
        usage.processor_time += time_of(own + ended_children);
        usage.memory_bytes += process.ri_phys_footprint;
    }
    usage
}

fn members(group: libc::pid_t) -> Vec<libc::pid_t> {
    let mut processes = [0; MOST_PROCESSES];
    let bytes = size_of_val(&processes) as libc::c_int;
    // SAFETY: it writes no more than `bytes`.
    unsafe { libc::proc_listpgrppids(group, processes.as_mut_ptr().cast(), bytes) };
    processes.into_iter().filter(|id| *id != 0).collect()
}

/// `None` if it has just ended.
fn measure(process: libc::pid_t) -> Option<libc::rusage_info_v2> {
    // SAFETY: the record is all numbers, and is the kind that the call is asked for.
    unsafe {
        let mut record: libc::rusage_info_v2 = mem::zeroed();
        let status = libc::proc_pid_rusage(process, libc::RUSAGE_INFO_V2, (&raw mut record).cast());
        (status == 0).then_some(record)
    }
}

/// A tick is a nanosecond on Intel's processors, but not on Apple's.
fn time_of(ticks: u64) -> Duration {
    let mut timebase = Timebase {
        numerator: 1,
        denominator: 1,
    };
    // SAFETY: `timebase` is the record that it fills in.
    unsafe { mach_timebase_info(&mut timebase) };
    Duration::from_nanos(ticks) * timebase.numerator / timebase.denominator
}
