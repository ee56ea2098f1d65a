//! The checks of lesson 7, whose programs have a loop of their own.

use crate::build::Program;
use crate::check::Outcome;
use crate::check::bare::{BareCheck, Run, failure};
use crate::check::scene::describe_box;
use std::time::Duration;

pub const CHECKS: &[BareCheck] = &[
    ("bare_loop", |program| {
        bounces(&mut Run::start(program)?, 104)
    }),
    ("bare_events", quits),
    ("bare_pace", keeps_pace),
];

/// Follows the smiley, which meets the floor in frame 100. The first frame may be drawn before or
/// after the first move.
fn bounces(run: &mut Run, frames: usize) -> Outcome {
    let mut lead = 0.0;
    for frame in (1..=frames).map(|frame| frame as f64) {
        let Some(drawn) = run.next_frame()?.drawn_box() else {
            return Err(failure(
                &format!("the smiley in frame {frame}"),
                "that frame is empty",
            ));
        };
        if frame == 1.0 && drawn.center_x() < 52.5 {
            lead = 1.0;
        }
        let x = 5.0 * (frame - lead);
        let y = 500.0 - (500.0 - x).abs();
        let is_there =
            (drawn.center_x() - 50.0 - x).abs() < 2.5 && (drawn.center_y() - 50.0 - y).abs() < 2.5;
        if !is_there || !(90.0..=100.0).contains(&drawn.width) {
            let expected = format!("one smiley in frame {frame}, 100 by 100 at ({x}, {y})");
            let smear = if drawn.width > 100.0 {
                ". Is the last frame cleared away?"
            } else {
                ""
            };
            return Err(failure(
                &expected,
                &format!("what is drawn is {}{smear}", describe_box(drawn)),
            ));
        }
    }
    Ok(())
}

fn quits(program: &Program) -> Outcome {
    let mut run = Run::start(program)?;
    bounces(&mut run, 20)?;
    // Only a signal reaches a program with no window, and Windows has none that SDL hears.
    if cfg!(unix) && !run.closes_when_asked() {
        let expected = "the program ends without an error when it gets `Event::Quit`";
        return Err(failure(
            expected,
            "it was sent that event after frame 20, and did not",
        ));
    }
    Ok(())
}

/// The program's own work takes 8 ms in every frame. A busy machine can only make frames longer,
/// so the quickest few frames in a row are the truest, and a slow result gets more chances.
fn keeps_pace(program: &Program) -> Outcome {
    const STRETCH: usize = 10;
    let mut quickest = f64::MAX;
    for _ in 0..5 {
        let mut run = Run::start(program)?;
        bounces(&mut run, 5)?;
        let times = (0..50)
            .map(|_| Ok(run.next_frame()?.time))
            .collect::<Outcome<Vec<_>>>()?;
        let each = |from: usize, frames: usize| {
            let taken = times[from + frames]
                .duration_since(times[from])
                .unwrap_or(Duration::ZERO);
            taken.as_secs_f64() * 1000.0 / frames as f64
        };
        let average = each(0, times.len() - 1);
        if average < 15.0 {
            return Err(wrong_pace(average, "fast"));
        }
        quickest = (0..times.len() - STRETCH)
            .map(|from| each(from, STRETCH))
            .fold(quickest, f64::min);
        if quickest < 20.0 {
            return Ok(());
        }
    }
    Err(wrong_pace(quickest, "slow"))
}

fn wrong_pace(milliseconds: f64, fault: &str) -> crate::check::Verdict {
    let happened = format!("a frame takes about {milliseconds:.0} ms, so the game is too {fault}");
    failure("60 frames a second, which is 16.7 ms for each", &happened)
}
