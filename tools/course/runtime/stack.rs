//! Keeps the interpreter from overflowing our own stack.
//!
//! wasmi relies on the compiler to make a jump of each call from one instruction to the next. Where a
//! compiler does not, as with `RUSTFLAGS=-Copt-level=0`, the stack grows until wasmi stops. So it is
//! stopped often, and has a stack that is large enough for the time between.

use anyhow::{Context, Result};
use arcade::internal::language;
use std::{panic, thread};

pub const FUEL_AT_A_TIME: u64 = 50_000;
/// Only the part that is used takes any memory.
const STACK_BYTES: usize = 256 * 1024 * 1024;

/// Every `Run` must be played inside this.
pub fn on_large_stack<T: Send>(play: impl FnOnce() -> T + Send) -> Result<T> {
    let spoken = language::current();
    thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(STACK_BYTES);
        let thread = thread.spawn_scoped(scope, || language::speaking(&spoken, play));
        let thread =
            thread.context("this computer has run out of memory. Close other programs.")?;
        Ok(thread
            .join()
            .unwrap_or_else(|panic| panic::resume_unwind(panic)))
    })
}
