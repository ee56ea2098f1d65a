//! The linker gives the stack its size, and the page reports an overflow.

use super::{calls, printing};

pub fn run(message: String, _output: String, play: Box<dyn FnOnce() + Send>) {
    calls::if_stack_overflows(&message.as_str().into());
    printing::capture();
    play();
    printing::pass_on();
}
