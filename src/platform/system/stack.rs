//! Gives a game the same stack on every system, and a message if it uses it up.

use crate::values::limits::STACK_BYTES;
use std::fs::File;
use std::io::{self, Write};
use std::sync::OnceLock;
use std::{panic, thread};

/// What to write after an overflow, and where. By then there is no room to do more than that.
static REPORTS: OnceLock<Vec<Report>> = OnceLock::new();

struct Report {
    /// A copy of standard error or standard output, which needs no lock.
    stream: Option<File>,
    text: String,
}

/// If `play` overflows the stack, `message` goes to standard error and `output` to standard
/// output, and the program ends with status 1.
pub fn run(message: String, output: String, play: Box<dyn FnOnce() + Send>) {
    let _ = REPORTS.set(vec![
        Report {
            stream: overflow::copy_of(io::stderr()),
            text: message,
        },
        Report {
            stream: overflow::copy_of(io::stdout()),
            text: output,
        },
    ]);
    let guarded = move || {
        overflow::catch();
        play();
    };
    // macOS opens windows only on the main thread, whose stack has our size there.
    if cfg!(target_os = "macos") {
        return guarded();
    }
    let thread = thread::Builder::new().stack_size(STACK_BYTES);
    let thread = thread.name("game".to_owned()).spawn(guarded);
    if let Err(panic) = thread.expect("no memory for the game's stack").join() {
        panic::resume_unwind(panic);
    }
}

/// A signal handler calls this, so it must not allocate.
fn write_reports() {
    let Some(reports) = REPORTS.get() else {
        return;
    };
    for report in reports {
        if let Some(mut stream) = report.stream.as_ref() {
            let _ = stream.write_all(report.text.as_bytes());
        }
    }
}

#[cfg(unix)]
mod overflow {
    use super::{File, STACK_BYTES, write_reports};
    use std::os::fd::AsFd;
    use std::sync::atomic::{AtomicUsize, Ordering};

    static TOP: AtomicUsize = AtomicUsize::new(0);

    pub fn copy_of(stream: impl AsFd) -> Option<File> {
        stream.as_fd().try_clone_to_owned().ok().map(File::from)
    }

    /// Call it near the top of the stack that it is to guard.
    pub fn catch() {
        // SAFETY: all zeros is a valid `sigaction`. The handler runs on the spare stack that Rust
        // gives each thread.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            TOP.store(&raw const action as usize, Ordering::Relaxed);
            action.sa_sigaction = on_fault as *const () as libc::sighandler_t;
            action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK | libc::SA_RESETHAND;
            for signal in [libc::SIGSEGV, libc::SIGBUS] {
                libc::sigaction(signal, &action, std::ptr::null_mut());
            }
        }
    }

    /// After any other fault it returns, and the system then ends the program in its usual way.
    extern "C" fn on_fault(_: libc::c_int, info: *mut libc::siginfo_t, _: *mut libc::c_void) {
        // SAFETY: the system gives a valid `info`, and a handler may call `write` and `_exit`.
        unsafe {
            let depth = TOP
                .load(Ordering::Relaxed)
                .wrapping_sub((*info).si_addr() as usize);
            if depth < STACK_BYTES + STACK_BYTES / 8 {
                write_reports();
                libc::_exit(1);
            }
        }
    }
}

#[cfg(windows)]
mod overflow {
    use super::{File, write_reports};
    use std::os::windows::io::AsHandle;

    const STACK_OVERFLOW: u32 = 0xc000_00fd;
    const CONTINUE_SEARCH: i32 = 0;

    type Handler = extern "system" fn(*const *const u32) -> i32;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn AddVectoredExceptionHandler(first: u32, handler: Handler) -> usize;
        fn GetCurrentProcess() -> isize;
        fn TerminateProcess(process: isize, status: u32) -> i32;
    }

    pub fn copy_of(stream: impl AsHandle) -> Option<File> {
        stream.as_handle().try_clone_to_owned().ok().map(File::from)
    }

    pub fn catch() {
        // SAFETY: the handler has the type that Windows asks for.
        unsafe { AddVectoredExceptionHandler(1, on_exception) };
    }

    extern "system" fn on_exception(pointers: *const *const u32) -> i32 {
        // SAFETY: the first of the pointers leads to a record that starts with the code.
        unsafe {
            if **pointers == STACK_OVERFLOW {
                write_reports();
                TerminateProcess(GetCurrentProcess(), 1);
            }
        }
        CONTINUE_SEARCH
    }
}
