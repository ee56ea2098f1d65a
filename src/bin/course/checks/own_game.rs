//! The checks of the `own_game` exercises.

use crate::check::Check;

pub const CHECKS: &[Check] = &[];
