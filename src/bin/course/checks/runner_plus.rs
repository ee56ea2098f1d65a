//! The checks of the `runner_plus` exercises.

use crate::check::Check;

pub const CHECKS: &[Check] = &[];
