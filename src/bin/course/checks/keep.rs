//! The checks of the `keep` exercises.

use crate::check::Check;

pub const CHECKS: &[Check] = &[];
