//! Numbers that have a slider in the inspector.

use super::frame::Frame;
use super::world::Knob;
use crate::values::limits::TUNED_VALUES;
use crate::values::words::one_word;
use std::ops::RangeInclusive;
use std::panic::Location;

/// Tuning.
impl Frame {
    /// Gives `value`, until you move this name's slider in the inspector (Tab).
    ///
    /// ```
    /// # fn update(frame: &mut arcade::Frame) {
    /// let jump = frame.tune("jump", 6.0, 1.0..=12.0);
    /// # }
    /// ```
    ///
    /// Pause after a missed jump, and drag the slider: the last three seconds are played again,
    /// with the same keys and the new value. When you quit, the game prints the values for you to
    /// put in your code. Call it in `update`, each time that you need the value.
    ///
    /// # Panics
    /// If the range does not go from a smaller number to a bigger one, or if a game has more than
    /// 100 names.
    #[track_caller]
    pub fn tune(&self, name: &str, value: f64, range: RangeInclusive<f64>) -> f64 {
        let mut knobs = self.world.habits.knobs.borrow_mut();
        let known = knobs.iter().position(|knob| knob.name == name);
        let index = known.unwrap_or(knobs.len());
        if known.is_none() {
            let (low, high) = range.into_inner();
            assert!(
                low < high && (high - low).is_finite(),
                "tune(\"{name}\", ..., {low:?}..={high:?}) needs a range with the smaller number first"
            );
            assert!(
                index < TUNED_VALUES,
                "tune(\"{name}\", ...) is one name too many. A game may have {TUNED_VALUES} sliders at most."
            );
            knobs.push(Knob {
                name: name.to_owned(),
                word: one_word(name).into(),
                usual: value,
                low,
                high,
                place: Location::caller(),
            });
        }
        self.world.input.tuned(&knobs[index].word).unwrap_or(value)
    }
}
