//! The checks of the `snake_plus` exercises.

use crate::check::Check;

pub const CHECKS: &[Check] = &[];
