//! The checks of the `smiley_pong` exercises.

use crate::check::Check;

pub const CHECKS: &[Check] = &[];
