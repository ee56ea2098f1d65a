//! Keeps the chatter of SDL's own libraries off the terminal.

#[cfg(unix)]
pub fn without_standard_error<T>(work: impl FnOnce() -> T) -> T {
    use std::os::fd::{AsFd, AsRawFd};
    let redirect = |to: &dyn AsRawFd| {
        // SAFETY: `to` is open, and descriptor 2 stays open: only what it leads to changes.
        unsafe { libc::dup2(to.as_raw_fd(), libc::STDERR_FILENO) };
    };
    let real = std::io::stderr().as_fd().try_clone_to_owned();
    let nowhere = std::fs::File::options().write(true).open("/dev/null");
    let (Ok(real), Ok(nowhere)) = (real, nowhere) else {
        return work();
    };
    redirect(&nowhere);
    let result = work();
    redirect(&real);
    result
}

#[cfg(not(unix))]
pub fn without_standard_error<T>(work: impl FnOnce() -> T) -> T {
    work()
}
