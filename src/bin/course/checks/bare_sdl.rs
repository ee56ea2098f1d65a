//! The checks of lesson 7, whose programs have a loop of their own.

use crate::build::Program;
use crate::check::Outcome;
use crate::check::bare::{BareCheck, Run, failure};
use crate::check::scene::describe_box;

pub const CHECKS: &[BareCheck] = &[
    ("bare_loop", |program| {
        bounces(&mut Run::start(program)?, 285)
    }),
    ("bare_events", quits),
    ("bare_pace", keeps_pace),
];

/// Follows the smiley, which has met all four walls by frame 280. The first frame may be drawn
/// before or after the first move.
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
        let to_and_fro = |far: f64| far - (far - 5.0 * (frame - lead) % (2.0 * far)).abs();
        let (x, y) = (to_and_fro(700.0), to_and_fro(500.0));
        let is_there =
            (drawn.center_x() - 50.0 - x).abs() < 2.5 && (drawn.center_y() - 50.0 - y).abs() < 2.5;
        if !is_there || !(90.0..=100.0).contains(&drawn.width) {
            let expected = format!("one smiley in frame {frame}, 100 by 100 at ({x}, {y})");
            let question = if drawn.width > 100.0 {
                ". Is the last frame cleared away?"
            } else if drawn.right() >= 800.0 || drawn.bottom() >= 600.0 {
                ". Is part of it outside the window?"
            } else {
                ""
            };
            return Err(failure(
                &expected,
                &format!("what is drawn is {}{question}", describe_box(drawn)),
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

/// The program's own work takes 6 ms, so sleeping for a whole frame makes each 22.7 ms or more.
/// A busy machine can only make frames longer: the quickest few in a row are the truest, and an
/// uneven result is measured again.
fn keeps_pace(program: &Program) -> Outcome {
    const STRETCH: usize = 8;
    let mut happened = String::new();
    for _ in 0..8 {
        let mut run = Run::start(program)?;
        bounces(&mut run, 8)?;
        let times = (0..32)
            .map(|_| Ok(run.next_frame()?.time))
            .collect::<Outcome<Vec<_>>>()?;
        let each = |from: usize, frames: usize| {
            let taken = times[from + frames]
                .duration_since(times[from])
                .unwrap_or_default();
            taken.as_secs_f64() * 1000.0 / frames as f64
        };
        let average = each(0, times.len() - 1);
        let stretches = (0..times.len() - STRETCH).map(|from| each(from, STRETCH));
        let quickest = stretches.fold(average, f64::min);
        let rushed = (0..times.len() - 1)
            .filter(|from| each(*from, 1) < 14.0)
            .count();
        let is_fast = average < 15.5 || rushed > times.len() / 3;
        let fault = match (is_fast, quickest > 21.0) {
            (true, _) => "fast",
            (_, true) => "slow",
            _ => return Ok(()),
        };
        happened = format!("a frame takes about {quickest:.0} ms, so the game is too {fault}");
        if average < quickest * 1.05 {
            break;
        }
    }
    Err(failure(
        "60 frames a second, which is 16.7 ms for each",
        &happened,
    ))
}
