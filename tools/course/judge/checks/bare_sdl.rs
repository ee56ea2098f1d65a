//! The checks of lesson 7, whose programs have a loop of their own.

use crate::compile::Program;
use crate::judge::answer::Answer;
use crate::judge::bare::{BareCheck, Run, failure};
use crate::judge::scene::{Scene, describe_box};
use crate::judge::verdict::Outcome;
use arcade::Rect;

pub const CHECKS: &[BareCheck] = &[
    ("bare_loop", |program| {
        bounces(&mut Run::start(program, None)?, 285)?;
        turns_past_walls(program)
    }),
    ("bare_events", quits),
    ("bare_pace", keeps_pace),
];

fn number(answer: &Answer, name: &str) -> f64 {
    let number = answer.value(name).and_then(|text| text.parse().ok());
    number.unwrap_or_default()
}

/// Follows the smiley, which has met all four walls by frame 280, and gives each frame's time.
fn bounces(run: &mut Run, frames: u32) -> Outcome<Vec<f64>> {
    let (mut lead, mut times) = (0.0, Vec::new());
    for frame in (1..=frames).map(f64::from) {
        let Some(answer) = run.next_frame()? else {
            let happened = match run.frame {
                0 => "it ended without showing a frame".to_owned(),
                shown => format!("it ended after frame {shown}"),
            };
            return Err(failure(
                "the program shows frame after frame, until its window is closed",
                &happened,
            ));
        };
        let Some(drawn) = Scene::of(&answer, Rect::default())
            .shapes
            .pop()
            .map(|it| it.rect)
        else {
            return Err(failure(
                &format!("the smiley in frame {frame}"),
                "that frame is empty",
            ));
        };
        // The first frame may be drawn before or after the first move.
        if frame == 1.0 && drawn.center_x() < 52.5 {
            lead = 1.0;
        }
        let to_and_fro = |far: f64| far - (far - 5.0 * (frame - lead) % (2.0 * far)).abs();
        expect_smiley(drawn, frame, (to_and_fro(700.0), to_and_fro(500.0)))?;
        if frame > 1.0 && number(&answer, "reads") == 0.0 {
            return Err(failure(
                "`events.pump_events();` or `events.poll_iter()` in every turn of the loop",
                &format!(
                    "frame {frame} has neither, so the system will think that the window is stuck"
                ),
            ));
        }
        times.push(number(&answer, "ms"));
    }
    Ok(times)
}

/// From this start, the smiley never lands exactly on a wall.
fn turns_past_walls(program: &Program) -> Outcome {
    let mut run = Run::start(program, Some("aside"))?;
    while run.frame < 290
        && let Some(answer) = run.next_frame()?
    {
        let drawn = Scene::of(&answer, Rect::default()).shapes.pop();
        if drawn.is_none_or(|it| it.rect.width.min(it.rect.height) < 85.0) {
            return Err(failure(
                "the smiley turns at each wall, also when the check starts it at (2, 2)",
                &format!(
                    "it is leaving the window in frame {}. It can jump past a wall, so compare with `<=` and `>=`",
                    run.frame
                ),
            ));
        }
    }
    Ok(())
}

fn expect_smiley(drawn: Rect, frame: f64, (x, y): (f64, f64)) -> Outcome {
    let (across, down) = (drawn.center_x() - 50.0 - x, drawn.center_y() - 50.0 - y);
    if across.abs().max(down.abs()) < 2.5 && (90.0..=100.0).contains(&drawn.width) {
        return Ok(());
    }
    let question = if drawn.width > 100.0 {
        ". Is the last frame cleared away?"
    } else if drawn.right() >= 800.0 || drawn.bottom() >= 600.0 {
        ". Is part of it outside the window?"
    } else {
        ""
    };
    Err(failure(
        &format!("one smiley in frame {frame}, 100 by 100 at ({x}, {y})"),
        &format!("what is drawn is {}{question}", describe_box(drawn)),
    ))
}

fn quits(program: &Program) -> Outcome {
    for (ending, expected) in [
        ("quit", "the program ends when it gets `Event::Quit`"),
        ("escape", "the program ends when Esc goes down"),
    ] {
        let mut run = Run::start(program, Some(ending))?;
        bounces(&mut run, 10)?;
        while run.next_frame()?.is_some() {
            // It may finish the turn that it is in.
            if run.frame > 22 {
                let happened =
                    "it was sent that after frame 20, behind 9 other events, and went on";
                return Err(failure(expected, happened));
            }
        }
        if run.frame < 20 {
            let happened = "it was sent the key F7 after frame 10, and it ended";
            return Err(failure("other keys and events do nothing", happened));
        }
    }
    Ok(())
}

/// The spy makes a frame's work take 6 ms, then 1, then 12, so no fixed sleep is right.
fn keeps_pace(program: &Program) -> Outcome {
    let mut sources = program.sources.values();
    if !sources.any(|it| String::from_utf8_lossy(it).contains("Skip | spy::work()")) {
        let expected = "the line `std::thread::sleep(WORK_TIME);` is still in the loop";
        return Err(failure(expected, "it is gone, or it has been changed"));
    }
    let times = bounces(&mut Run::start(program, None)?, 60)?;
    for (work, times) in [6, 1, 12].into_iter().zip(times.chunks(20)) {
        let each = (times[19] - times[3]) / 16.0;
        // Whole milliseconds are near enough.
        let happened = match each {
            15.9..=17.2 => continue,
            ..15.9 => format!("a frame takes {each:.1} ms, so the game is too fast"),
            _ => format!("a frame takes {each:.1} ms, so the game is too slow"),
        };
        let expected = match work {
            6 => "60 frames a second, which is 16.7 ms for each".to_owned(),
            _ => format!(
                "16.7 ms for each frame, also when the check makes the work take {work} ms. \
                 Ask the clock how much is left, and use no fixed number"
            ),
        };
        return Err(failure(&expected, &happened));
    }
    Ok(())
}
