//! One watched number over the last few seconds.

use super::pen::{AMBER, BLUE, DIM, Pen, RAISED, SURROUND, Side, take_bottom, take_left, take_top};
use crate::classroom::changes::{ValueId, value_at};
use crate::engine::timeline::Timeline;
use crate::game::watch::Value;
use crate::values::limits::FRAMES_PER_SECOND;
use crate::values::message::label;
use crate::values::number::{brief, decimal};
use crate::values::rect::Rect;
use crate::values::vec2::Vec2;

const SECONDS: u64 = 5;
const FRAMES: u64 = SECONDS * FRAMES_PER_SECOND;

/// The numbers at the bottom and the top of the plot.
struct Scale {
    low: f64,
    high: f64,
}

impl Scale {
    /// `None` if there are no numbers.
    fn around(samples: &[Option<f64>]) -> Option<Scale> {
        let low = samples.iter().flatten().copied().reduce(f64::min)?;
        let high = samples.iter().flatten().copied().reduce(f64::max)?;
        let margin = if low == high { 1.0 } else { 0.0 };
        Some(Scale {
            low: low - margin,
            high: high + margin,
        })
    }

    fn text_of(&self, number: f64) -> String {
        if (1.0..1e4).contains(&(self.high - self.low)) && number.abs() < 1e4 {
            decimal(number, 1)
        } else {
            brief(number)
        }
    }

    fn y_of(&self, number: f64, chart: Rect) -> f64 {
        chart.bottom() - (number - self.low) / (self.high - self.low) * chart.height
    }
}

/// The value so many frames ago, if it can be plotted.
fn sample(timeline: &Timeline, id: ValueId, age: u64) -> Option<f64> {
    let frame = timeline.frame().checked_sub(age)?;
    match value_at(timeline, frame, id)? {
        Value::Number(number) if number.is_finite() => Some(*number),
        Value::Flag(flag) => Some(f64::from(*flag)),
        _ => None,
    }
}

pub fn draw(pen: &mut Pen, mut rest: Rect, timeline: &Timeline, id: ValueId) {
    let unit = pen.unit;
    let heading = take_top(&mut rest, 26.0 * unit);
    let mut ages = take_bottom(&mut rest, 18.0 * unit);
    let mut numbers = take_left(&mut rest, 56.0 * unit);
    take_left(&mut ages, numbers.width);
    pen.write(heading, Side::Left, id.name, 16.0, BLUE);
    pen.label(
        ages,
        Side::Left,
        label!("{seconds} s ago", seconds = SECONDS),
        13.0,
        DIM,
    );
    pen.label(ages, Side::Right, label!("now"), 13.0, DIM);
    pen.screen.rect(rest, SURROUND);

    let samples: Vec<Option<f64>> = (0..=FRAMES).map(|age| sample(timeline, id, age)).collect();
    let Some(scale) = Scale::around(&samples) else {
        return;
    };
    numbers.width -= 6.0 * unit;
    let top = take_top(&mut numbers, 16.0 * unit);
    let bottom = take_bottom(&mut numbers, 16.0 * unit);
    pen.write(top, Side::Right, &scale.text_of(scale.high), 13.0, DIM);
    pen.write(bottom, Side::Right, &scale.text_of(scale.low), 13.0, DIM);
    draw_curve(pen, rest, &samples, &scale);
}

/// `samples` are by age: the frame on show comes first, and is drawn at the right.
fn draw_curve(pen: &mut Pen, place: Rect, samples: &[Option<f64>], scale: &Scale) {
    let chart = place.shrink(7.0 * pen.unit);
    if (scale.low..scale.high).contains(&0.0) {
        let y = scale.y_of(0.0, chart) - pen.unit;
        pen.screen
            .rect(Rect::new(place.x, y, place.width, 2.0 * pen.unit), RAISED);
    }
    let point = |age: usize| {
        let x = chart.right() - age as f64 / FRAMES as f64 * chart.width;
        Some(Vec2::new(x, scale.y_of(samples[age]?, chart)))
    };
    for age in 1..samples.len() {
        if let (Some(from), Some(to)) = (point(age), point(age - 1)) {
            pen.line(from, to, 2.0, BLUE);
        }
    }
    if let Some(newest) = point(0) {
        pen.dot(newest, 4.0, AMBER);
    }
}
