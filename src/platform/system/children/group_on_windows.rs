//! A process and all that it starts, as a job object.

use super::job_object::JobObject;
use super::resources::{Limits, Usage};
use std::ffi::c_void;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;
use std::{io, ptr};

const JOB_MEMORY: u32 = 0x200;
/// A crash then shows no dialog, which would wait for a click.
const DIE_ON_UNHANDLED_EXCEPTION: u32 = 0x400;
const CREATE_SUSPENDED: u32 = 0x4;
/// Ctrl-C is for this program. In a child it would look like a crash.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
const BASIC_ACCOUNTING_INFORMATION: i32 = 1;
const BASIC_PROCESS_ID_LIST: i32 = 3;
const QUERY_LIMITED_INFORMATION: u32 = 0x1000;
const NANOSECONDS_IN_A_TICK: u64 = 100;

/// `JOBOBJECT_BASIC_ACCOUNTING_INFORMATION`
#[repr(C)]
#[derive(Default)]
struct Accounts {
    user_ticks: u64,
    kernel_ticks: u64,
    ticks_of_this_period: [u64; 2],
    counts: [u32; 4],
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`
#[repr(C)]
#[derive(Default)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

/// `PROCESS_MEMORY_COUNTERS`
#[repr(C)]
#[derive(Default)]
struct Memory {
    record_bytes: u32,
    page_faults: u32,
    working_sets_and_pools: [usize; 6],
    committed_bytes: usize,
    peak_committed_bytes: usize,
}

#[link(name = "kernel32")]
unsafe extern "system" {
    fn QueryInformationJobObject(
        job: RawHandle,
        class: i32,
        record: *mut c_void,
        bytes: u32,
        written: *mut u32,
    ) -> i32;
    fn TerminateJobObject(job: RawHandle, status: u32) -> i32;
    fn OpenProcess(access: u32, inherit: i32, id: u32) -> HandleOrNull;
    fn K32GetProcessMemoryInfo(process: RawHandle, record: *mut Memory, bytes: u32) -> i32;
}

// `ResumeThread` needs the handle of a thread, which stable Rust does not give.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: RawHandle) -> i32;
}

/// Its processes end when it is dropped, or when this program ends, even by being killed.
pub struct Group {
    job: JobObject,
}

impl Group {
    /// A group with nothing in it yet.
    pub fn new() -> io::Result<Group> {
        let job = JobObject::new()?;
        Ok(Group { job })
    }

    /// Starts the group's first process.
    pub fn start(&self, command: &mut Command, limits: Limits) -> io::Result<Child> {
        let memory_bytes = usize::try_from(limits.memory_bytes).unwrap_or(usize::MAX);
        let flags = JOB_MEMORY | DIE_ON_UNHANDLED_EXCEPTION;
        self.job.set_limits(flags, memory_bytes)?;
        // It must start nothing before it is in the job.
        command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP);
        let mut child = command.spawn()?;
        if let Err(error) = self.job.add(&child).and_then(|()| resume(&child)) {
            let _ = child.kill();
            return Err(error);
        }
        Ok(child)
    }

    /// Windows lists the group itself, so it needs no process to start from.
    pub fn usage(&self, _first: u32) -> Usage {
        // SAFETY: each class goes with its own record.
        let (accounts, members): (Accounts, Members) = unsafe {
            (
                self.query(BASIC_ACCOUNTING_INFORMATION),
                self.query(BASIC_PROCESS_ID_LIST),
            )
        };
        let ticks = accounts.user_ticks + accounts.kernel_ticks;
        let ids = members.ids.into_iter().take(members.listed as usize);
        Usage {
            memory_bytes: ids.filter_map(memory_bytes).sum(),
            processor_time: Duration::from_nanos(ticks * NANOSECONDS_IN_A_TICK),
        }
    }

    /// Ends all of its processes at once.
    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.0.as_raw_handle(), 1) };
    }

    /// `Record` must be what Windows writes for `class`. It is all zeros if the call fails.
    unsafe fn query<Record: Default>(&self, class: i32) -> Record {
        let mut record = Record::default();
        // SAFETY: it writes no more than the size that it is given.
        unsafe {
            QueryInformationJobObject(
                self.job.0.as_raw_handle(),
                class,
                (&raw mut record).cast(),
                size_of::<Record>() as u32,
                ptr::null_mut(),
            )
        };
        record
    }
}

fn resume(child: &Child) -> io::Result<()> {
    // SAFETY: the handle is open.
    let status = unsafe { NtResumeProcess(child.as_raw_handle()) };
    if status < 0 {
        return Err(io::Error::other(format!("NTSTATUS {status:#x}")));
    }
    Ok(())
}

/// `None` if the process has just ended.
fn memory_bytes(id: usize) -> Option<u64> {
    // SAFETY: it takes only numbers.
    let process = unsafe { OpenProcess(QUERY_LIMITED_INFORMATION, 0, id as u32) };
    let process = OwnedHandle::try_from(process).ok()?;
    let mut memory = Memory::default();
    let bytes = size_of_val(&memory) as u32;
    // SAFETY: it writes no more than `bytes`.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut memory, bytes) };
    Some(memory.committed_bytes as u64)
}
