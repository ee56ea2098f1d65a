//! The checks of the `runner` exercises.

use crate::check::Check;

pub const CHECKS: &[Check] = &[];
