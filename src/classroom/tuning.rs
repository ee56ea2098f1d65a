//! Sliders that change the past: the last seconds are played again with the new value.

use super::time_control::TimeControl;
use crate::engine::session::Session;
use crate::engine::timeline::Timeline;
use crate::game::world::{Slider, World};
use crate::values::input::TunedValue;
use crate::values::limits::FRAMES_PER_SECOND;
use crate::values::message::{Message, label, message};
use crate::values::vec2::Vec2;
use anyhow::Result;

const FRAMES_PLAYED_AGAIN: u64 = 3 * FRAMES_PER_SECOND;

#[derive(Default)]
pub struct Tuning {
    /// There from the first drag until play goes on.
    pub old_trails: Option<OldTrails>,
    /// How many sliders are scrolled off the top.
    pub scroll: usize,
    /// A slider began where it was left last time, and the player has not been told yet.
    pub has_old_values: bool,
    /// The pointer may move many times in a tick, and only the last counts.
    wanted: Option<Slide>,
}

struct Slide {
    /// Of the slider.
    index: usize,
    value: f64,
}

/// The trails as they were before the first drag.
pub struct OldTrails {
    /// The frame from which new values count. All drags share it, so that they can be compared.
    pub first: u64,
    /// For each frame from `first` on.
    pub places: Vec<Vec<Vec2>>,
}

impl OldTrails {
    fn of(timeline: &Timeline) -> OldTrails {
        let before = timeline.frame().saturating_sub(FRAMES_PLAYED_AGAIN);
        let first = before.max(timeline.oldest()) + 1;
        let rows = (first..=timeline.frame()).filter_map(|frame| timeline.row(frame));
        let places = rows.map(|row| row.places.clone()).collect();
        OldTrails { first, places }
    }
}

impl Tuning {
    /// `share` is how far along its track the slider is, or `None` for the value in the source.
    pub fn slide(&mut self, index: usize, share: Option<f64>, world: &World) {
        let slider = &world.asked_for.sliders.borrow()[index];
        let value = share.map_or(slider.usual, |share| round_value(slider, share));
        self.wanted = if value.is_finite() {
            Some(Slide { index, value })
        } else {
            None
        };
    }

    /// Carries out the last slide, if there is one.
    pub fn apply(&mut self, time: &mut TimeControl, session: &mut Session) -> Result<()> {
        let frame = session.timeline.frame();
        self.old_trails.take_if(|old_trails| {
            let near = old_trails.first - 1..old_trails.first + 2 * FRAMES_PLAYED_AGAIN;
            !time.paused || !near.contains(&frame)
        });
        let Some(Slide { index, value }) = self.wanted.take() else {
            return Ok(());
        };
        time.seek(frame, session)?;
        let timeline = &mut session.timeline;
        let name = timeline.now().world().asked_for.sliders.borrow()[index]
            .word
            .clone();
        let old_trails = self
            .old_trails
            .get_or_insert_with(|| OldTrails::of(timeline));
        time.player.tune(&name, value);
        timeline.retune(old_trails.first, &name, value)
    }
}

/// A number that is short enough to type: a track has 100 to 1,000 stops.
fn round_value(slider: &Slider, share: f64) -> f64 {
    let span = slider.high - slider.low;
    let exact = slider.low + share * span;
    let places = (2.0 - span.log10().floor()).clamp(0.0, 300.0) as usize;
    let short = format!("{exact:.places$}").parse().unwrap_or(exact);
    // Adding 0 turns -0 into 0.
    short.clamp(slider.low, slider.high) + 0.0
}

/// What to put in the source, if any slider has been moved. `latest` wins over the frame on show.
pub fn report(world: &World, latest: &[TunedValue]) -> Option<Message> {
    let mut lines = Vec::new();
    for slider in world.asked_for.sliders.borrow().iter() {
        let value = match latest.iter().find(|tuned| tuned.name == slider.word) {
            Some(tuned) => tuned.value,
            None => slider.value_in(world),
        };
        // Unlike `!=`, this takes NaN for equal to itself.
        if value.to_bits() != slider.usual.to_bits() {
            lines.push(line_of_code(slider, value));
        }
    }
    if lines.is_empty() {
        return None;
    }
    let heading = message!("To keep the values that you tuned, put them in your code:");
    Some(heading.and_line(Message::joined("\n", lines)))
}

fn line_of_code(slider: &Slider, value: f64) -> Message {
    let place = format!("{}:{}", slider.place.file(), slider.place.line());
    let call = format!(
        "frame.tune({:?}, {value:?}, {:?}..={:?})",
        slider.name, slider.low, slider.high
    );
    let comment = label!("was {value}", value = format!("{:?}", slider.usual));
    let code = Message::verbatim(format!("  {place}: {call}"));
    Message::joined("   // ", vec![code, comment])
}
