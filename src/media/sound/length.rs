//! How long a sound may be.

use crate::media::limits::MOST_MINUTES;
use crate::media::problem::Problem;
use crate::values::message::label;
use std::ops::RangeInclusive;

pub const MOST_SECONDS: f64 = 60.0 * MOST_MINUTES as f64;
const SAMPLE_RATES: RangeInclusive<usize> = 1000..=384_000;

/// Checks what a header says. `rate` is in samples a second.
pub fn check_length(samples: usize, rate: usize) -> Result<(), Problem> {
    if !SAMPLE_RATES.contains(&rate) {
        return Err(Problem::rare_sound(label!(
            "a sound with {rate} samples a second",
            rate
        )));
    }
    let seconds = (samples / rate) as f64;
    if seconds > MOST_SECONDS {
        return Err(Problem::TooLong { seconds });
    }
    Ok(())
}
