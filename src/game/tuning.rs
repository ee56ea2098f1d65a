//! Numbers that have a slider in the inspector.

use super::frame::Frame;
use super::world::Slider;
use crate::values::limits::TUNED_VALUES;
use crate::values::message::message;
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
        let mut sliders = self.world.asked_for.sliders.borrow_mut();
        if let Some(slider) = sliders.iter().find(|slider| slider.name == name) {
            return self.world.input.tuned(&slider.word).unwrap_or(value);
        }
        check_range(name, &range);
        if sliders.len() >= TUNED_VALUES {
            let problem = message!(
                "tune(\"{name}\", ...) is one name too many. A game may have {most} sliders at most.",
                name,
                most = TUNED_VALUES
            );
            problem.panic();
        }
        let slider = Slider {
            name: name.to_owned(),
            word: one_word(name).into(),
            usual: value,
            low: *range.start(),
            high: *range.end(),
            place: Location::caller(),
        };
        let value = slider.value_in(&self.world);
        sliders.push(slider);
        value
    }
}

#[track_caller]
fn check_range(name: &str, range: &RangeInclusive<f64>) {
    let length = range.end() - range.start();
    if !length.is_finite() || length <= 0.0 {
        let problem = message!(
            "tune(\"{name}\", ..., {range}) needs a range with the smaller number first.",
            name,
            range = format!("{range:?}")
        );
        problem.panic();
    }
}
