//! Turns Ctrl-C into a polite request to stop, so that a recording is still saved.
//!
//! SDL has a handler of its own, but only with a window, and it would make a game that is stuck
//! in an endless loop deaf to Ctrl-C for good.

use std::sync::atomic::{AtomicBool, Ordering};

static REQUESTED: AtomicBool = AtomicBool::new(false);

extern "C" fn on_signal(signal: libc::c_int) {
    REQUESTED.store(true, Ordering::Relaxed);
    // SAFETY: a signal handler may call both. They see to it that a game that is stuck still
    // dies: at a second Ctrl-C, or after a few seconds.
    unsafe {
        libc::signal(signal, libc::SIG_DFL);
        #[cfg(unix)]
        libc::alarm(5);
    }
}

pub fn listen() {
    for signal in [libc::SIGINT, libc::SIGTERM] {
        // SAFETY: the handler does nothing but store to an atomic and make the calls above.
        unsafe { libc::signal(signal, on_signal as *const () as libc::sighandler_t) };
    }
}

pub fn requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}
