//! Keeps the chatter of SDL's own libraries off the terminal.

const STANDARD_ERROR: i32 = 2;

pub fn without_standard_error<T>(work: impl FnOnce() -> T) -> T {
    // With MSVC, SDL's DLLs have another C runtime than ours, and it would be left with a handle
    // that we had closed.
    if cfg!(target_env = "msvc") {
        return work();
    }
    let nowhere = if cfg!(windows) { c"NUL" } else { c"/dev/null" };
    // SAFETY: the name ends in NUL, and only descriptors that are opened here are closed.
    // Descriptor 2 stays open: only what it leads to changes. A call with -1 just fails.
    let real = unsafe {
        let real = libc::dup(STANDARD_ERROR);
        let nowhere = if real < 0 {
            -1
        } else {
            libc::open(nowhere.as_ptr(), libc::O_WRONLY)
        };
        libc::dup2(nowhere, STANDARD_ERROR);
        libc::close(nowhere);
        real
    };
    let result = work();
    // SAFETY: as above. Windows holds back text that is not for a terminal until it is flushed.
    unsafe {
        libc::fflush(std::ptr::null_mut());
        libc::dup2(real, STANDARD_ERROR);
        libc::close(real);
    }
    result
}
