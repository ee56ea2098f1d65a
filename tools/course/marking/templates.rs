//! Fills templates. One whose name ends in `.html` or `.xml` escapes every value that it prints.

use minijinja::{Environment, UndefinedBehavior};

/// An environment with no templates yet. A mistyped name in one is an error, and never a gap.
pub fn environment() -> Environment<'static> {
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    // A line that has only a `{% tag %}` leaves no empty line behind.
    environment.set_trim_blocks(true);
    environment.set_lstrip_blocks(true);
    environment
}
