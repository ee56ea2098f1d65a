//! Brings `println!` and its kin to the page.
//!
//! On this target, Rust throws their text away. The one way to get at it is the hook that Rust's own
//! test runner uses, which is not stable. So the build script tries it first, and a compiler that
//! lacks it loses only the printing.

use super::calls;
use std::sync::{Arc, LazyLock, Mutex};

static PRINTED: LazyLock<Arc<Mutex<Vec<u8>>>> = LazyLock::new(Arc::default);

pub fn capture() {
    #[cfg(captures_printing)]
    std::io::set_output_capture(Some(PRINTED.clone()));
}

pub fn pass_on() {
    // It is locked if a game has panicked in the middle of printing.
    if let Ok(mut printed) = PRINTED.try_lock()
        && !printed.is_empty()
    {
        calls::print(&std::mem::take(&mut *printed).as_slice().into());
    }
}
