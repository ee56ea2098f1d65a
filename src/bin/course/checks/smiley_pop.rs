//! The checks of the `smiley_pop` exercises.

use crate::check::Check;

pub const CHECKS: &[Check] = &[];
