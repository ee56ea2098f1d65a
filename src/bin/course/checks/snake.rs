//! The checks of the `snake` exercises.

use crate::check::Check;

pub const CHECKS: &[Check] = &[];
