//! One watched number over the last few seconds.

use super::pen::{AMBER, BLUE, DIM, Pen, RAISED, SURROUND, Side, take_bottom, take_left, take_top};
use crate::classroom::changes::{Which, value_at};
use crate::engine::timeline::Timeline;
use crate::game::watch::Value;
use crate::values::limits::FRAMES_PER_SECOND;
use crate::values::number::{brief, decimal};
use crate::values::rect::Rect;

const SECONDS: u64 = 5;
const FRAMES: u64 = SECONDS * FRAMES_PER_SECOND;

/// By age: the frame on show comes first.
fn samples(timeline: &Timeline, which: Which) -> Vec<Option<f64>> {
    let sample = |age: u64| match value_at(timeline, timeline.frame().checked_sub(age)?, which)? {
        Value::Number(number) => Some(*number).filter(|number| number.is_finite()),
        Value::Flag(flag) => Some(f64::from(*flag)),
        _ => None,
    };
    (0..=FRAMES).map(sample).collect()
}

pub fn draw(pen: &mut Pen, mut rest: Rect, timeline: &Timeline, which: Which) {
    let unit = pen.unit;
    let samples = samples(timeline, which);
    pen.write(
        take_top(&mut rest, 26.0 * unit),
        Side::Left,
        which.0,
        16.0,
        BLUE,
    );
    let mut ages = take_bottom(&mut rest, 18.0 * unit);
    let mut scale = take_left(&mut rest, 56.0 * unit);
    take_left(&mut ages, scale.width);
    pen.write(ages, Side::Left, &format!("{SECONDS} s ago"), 13.0, DIM);
    pen.write(ages, Side::Right, "now", 13.0, DIM);
    pen.screen.rect(rest, SURROUND);

    let numbers = || samples.iter().flatten().copied();
    let (Some(mut low), Some(mut high)) = (numbers().reduce(f64::min), numbers().reduce(f64::max))
    else {
        return;
    };
    if low == high {
        (low, high) = (low - 1.0, high + 1.0);
    }
    let label = |number: f64| match high - low {
        1.0..1e4 if number.abs() < 1e4 => decimal(number, 1),
        _ => brief(number),
    };
    scale.width -= 6.0 * unit;
    pen.write(
        take_top(&mut scale, 16.0 * unit),
        Side::Right,
        &label(high),
        13.0,
        DIM,
    );
    pen.write(
        take_bottom(&mut scale, 16.0 * unit),
        Side::Right,
        &label(low),
        13.0,
        DIM,
    );

    let chart = rest.shrink(7.0 * unit);
    let y_of = |number: f64| chart.bottom() - (number - low) / (high - low) * chart.height;
    let point = |age: usize| {
        Some((
            chart.right() - age as f64 / FRAMES as f64 * chart.width,
            y_of(samples[age]?),
        ))
    };
    if (low..high).contains(&0.0) {
        pen.screen.rect(
            Rect::new(rest.x, y_of(0.0) - unit, rest.width, 2.0 * unit),
            RAISED,
        );
    }
    for age in 1..samples.len() {
        if let (Some(from), Some(to)) = (point(age), point(age - 1)) {
            pen.screen.line(from, to, 2.0 * unit, BLUE);
        }
    }
    if let Some((x, y)) = point(0) {
        pen.screen.circle(x, y, 4.0 * unit, AMBER);
    }
}
