//! The checks of the `keep_plus` exercises.

use crate::check::Check;

pub const CHECKS: &[Check] = &[];
