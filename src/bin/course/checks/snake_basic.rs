//! The checks of the `snake_basic` exercises.

use crate::check::Check;

pub const CHECKS: &[Check] = &[];
