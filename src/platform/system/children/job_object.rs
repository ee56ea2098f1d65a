//! Windows' job objects. Their processes end when the last handle closes, as it does when this
//! program is killed.

use std::ffi::c_void;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
use std::process::Child;
use std::sync::LazyLock;
use std::{io, ptr};

const EXTENDED_LIMIT_INFORMATION: i32 = 9;
const SILENT_BREAKAWAY_OK: u32 = 0x1000;
const KILL_ON_JOB_CLOSE: u32 = 0x2000;

/// `JOBOBJECT_BASIC_LIMIT_INFORMATION`
#[repr(C)]
#[derive(Default)]
struct BasicLimits {
    times: [i64; 2],
    flags: u32,
    working_sets: [usize; 2],
    active_processes: u32,
    affinity: usize,
    classes: [u32; 2],
}

/// `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`
#[repr(C, align(8))]
#[derive(Default)]
struct ExtendedLimits {
    basic: BasicLimits,
    input_and_output: [u64; 6],
    process_memory: usize,
    job_memory: usize,
    peaks: [usize; 2],
}

#[link(name = "kernel32")]
unsafe extern "system" {
    fn CreateJobObjectW(attributes: *const c_void, name: *const u16) -> HandleOrNull;
    fn SetInformationJobObject(
        job: RawHandle,
        class: i32,
        record: *const c_void,
        bytes: u32,
    ) -> i32;
    fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
}

pub struct JobObject(pub OwnedHandle);

impl JobObject {
    pub fn new() -> io::Result<JobObject> {
        // SAFETY: both may be null.
        let handle = unsafe { CreateJobObjectW(ptr::null(), ptr::null()) };
        let handle = handle.try_into().map_err(|_| io::Error::last_os_error())?;
        Ok(JobObject(handle))
    }

    /// `flags` are Windows' `JOB_OBJECT_LIMIT_` bits. One of them makes `memory_bytes` count.
    pub fn set_limits(&self, flags: u32, memory_bytes: usize) -> io::Result<()> {
        let mut limits = ExtendedLimits::default();
        limits.basic.flags = flags | KILL_ON_JOB_CLOSE;
        limits.job_memory = memory_bytes;
        // SAFETY: the record is of the class and the size that are given with it.
        succeeded(unsafe {
            SetInformationJobObject(
                self.0.as_raw_handle(),
                EXTENDED_LIMIT_INFORMATION,
                (&raw const limits).cast(),
                size_of_val(&limits) as u32,
            )
        })
    }

    pub fn add(&self, child: &Child) -> io::Result<()> {
        let job = self.0.as_raw_handle();
        // SAFETY: both handles are open.
        succeeded(unsafe { AssignProcessToJobObject(job, child.as_raw_handle()) })
    }
}

fn succeeded(answer: i32) -> io::Result<()> {
    if answer == 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(())
}

/// The child will end when this program does. What it starts, such as a browser, is left alone.
pub fn end_with_us(child: &Child) {
    static OURS: LazyLock<io::Result<JobObject>> = LazyLock::new(|| {
        let job = JobObject::new()?;
        job.set_limits(SILENT_BREAKAWAY_OK, 0)?;
        Ok(job)
    });
    if let Ok(job) = &*OURS {
        // It fails for a child that has ended already.
        let _ = job.add(child);
    }
}
