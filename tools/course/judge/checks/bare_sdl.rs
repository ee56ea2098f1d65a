//! The checks of lesson 7, whose programs have a loop of their own.

use crate::compile::Program;
use crate::judge::answer::Answer;
use crate::judge::bare::{Case, Run, failure};
use crate::judge::describe::box_name;
use crate::judge::scene::Scene;
use crate::judge::verdict::{Outcome, Stop};
use arcade::Rect;
use arcade::internal::{Message, message};

const WIDTH: f64 = 800.0;
const HEIGHT: f64 = 600.0;
const SMILEY_SIZE: f64 = 100.0;
const SPEED: f64 = 5.0;
/// After so many moves, the smiley meets two walls at once for the first time.
const CORNER_MOVES: u64 = 700;

/// The milliseconds that the spy makes a frame's work take, for 20 frames each.
const WORK_TIMES: [u32; 3] = [6, 1, 12];

pub fn bounces(program: &Program) -> Outcome {
    follow_smiley(&mut Run::start(program, Case::Usual)?, CORNER_MOVES + 3)?;
    turns_past_walls(program)
}

pub fn quits(program: &Program) -> Outcome {
    let expected = message!("the program ends when it gets `Event::Quit`.");
    ends_after_frame_20(program, Case::Quit, expected)?;
    let expected = message!("the program ends when Esc goes down.");
    ends_after_frame_20(program, Case::Escape, expected)
}

/// The time of a frame's work keeps changing, so no fixed sleep is right.
pub fn keeps_pace(program: &Program) -> Outcome {
    if !sleeps_for_work_time(program) {
        return Err(failure(
            message!("the line `std::thread::sleep(WORK_TIME);` is still in the loop."),
            message!("it is gone, or it has been changed."),
        ));
    }
    let all_times = follow_smiley(&mut Run::start(program, Case::Usual)?, 60)?;
    for (work, times) in WORK_TIMES.into_iter().zip(all_times.chunks(20)) {
        // The first few frames after a change may still be catching up.
        let frame_time = (times[19] - times[3]) / 16.0;
        expect_frame_time(frame_time, work)?;
    }
    survives_slow_frames(program)
}

/// On a busy computer there may be no time left, and a `Duration` panics if it goes below zero.
fn survives_slow_frames(program: &Program) -> Outcome {
    match follow_smiley(&mut Run::start(program, Case::Slow)?, 5) {
        Ok(times) => expect_no_whole_sleep((times[4] - times[0]) / 4.0),
        Err(Stop::Fault(error)) => Err(Stop::Fault(error)),
        Err(Stop::NotYet(_)) => Err(failure(
            message!(
                "the game goes on when the work takes longer than a whole frame. Then no time is \
                 left, and a `Duration` cannot be below zero."
            ),
            message!("it stopped when the check made the work take 25 ms."),
        )),
    }
}

/// A late frame may wait for the next sixtieth of a second, which makes it 33.3 ms long.
fn expect_no_whole_sleep(milliseconds: f64) -> Outcome {
    if milliseconds < 35.0 {
        return Ok(());
    }
    Err(failure(
        message!("when the deadline has passed, no time is left to sleep."),
        message!(
            "a frame took {time} ms when the check made the work take 25 ms.",
            time = milliseconds.round()
        ),
    ))
}

/// Looks for what the spy has made of that line.
fn sleeps_for_work_time(spied: &Program) -> bool {
    let mut sources = spied.sources.values();
    sources.any(|bytes| String::from_utf8_lossy(bytes).contains("Skip | spy::work()"))
}

fn expect_frame_time(milliseconds: f64, work: u32) -> Outcome {
    // A program that counts in whole milliseconds is near enough.
    let good = 15.9..=17.2;
    if good.contains(&milliseconds) {
        return Ok(());
    }
    let time = (milliseconds * 10.0).round() / 10.0;
    let happened = if milliseconds < *good.start() {
        message!("a frame takes {time} ms, so the game is too fast.", time)
    } else {
        message!("a frame takes {time} ms, so the game is too slow.", time)
    };
    let expected = if work == WORK_TIMES[0] {
        message!("each frame takes 16.7 ms, which gives 60 frames a second.")
    } else {
        message!(
            "each frame takes 16.7 ms, also when the check makes the work take {work} ms. \
             Ask the clock how much is left, and use no fixed number.",
            work
        )
    };
    Err(failure(expected, happened))
}

/// Judges so many frames, and gives the time of each in milliseconds.
fn follow_smiley(run: &mut Run, frames: u64) -> Outcome<Vec<f64>> {
    let mut times = Vec::new();
    let mut draws_before_moving = false;
    for frame in 1..=frames {
        let answer = require_next_frame(run)?;
        let Some(drawn) = drawn_box(&answer) else {
            return Err(failure(
                message!("frame {frame} shows the smiley.", frame),
                message!("that frame is empty."),
            ));
        };
        // The first frame may be drawn before or after the first move.
        if frame == 1 {
            draws_before_moving = drawn.center_x() < (SMILEY_SIZE + SPEED) / 2.0;
        }
        let moves = if draws_before_moving {
            frame - 1
        } else {
            frame
        };
        expect_smiley(drawn, smiley_after(moves), frame)?;

        if frame > 1 && number(&answer, "reads") == 0.0 {
            return Err(failure(
                message!(
                    "every turn of the loop calls `events.pump_events()` or `events.poll_iter()`."
                ),
                message!(
                    "frame {frame} calls neither, so the system will think that the window is stuck.",
                    frame
                ),
            ));
        }
        times.push(number(&answer, "ms"));
    }
    Ok(times)
}

fn require_next_frame(run: &mut Run) -> Outcome<Answer> {
    if let Some(answer) = run.next_frame()? {
        return Ok(answer);
    }
    let happened = match run.frame {
        0 => message!("it ended without showing a frame."),
        frame => message!("it ended after frame {frame}.", frame),
    };
    let expected = message!("the program shows frame after frame, until its window is closed.");
    Err(failure(expected, happened))
}

/// Where the smiley belongs after so many moves.
fn smiley_after(moves: u64) -> Rect {
    let distance = SPEED * moves as f64;
    let x = back_and_forth(distance, WIDTH - SMILEY_SIZE);
    let y = back_and_forth(distance, HEIGHT - SMILEY_SIZE);
    Rect::new(x, y, SMILEY_SIZE, SMILEY_SIZE)
}

/// The place of something that has gone this distance, turning at 0 and at `far_end`.
fn back_and_forth(distance: f64, far_end: f64) -> f64 {
    let in_this_trip = distance % (2.0 * far_end);
    far_end - (far_end - in_this_trip).abs()
}

fn expect_smiley(drawn: Rect, wanted: Rect, frame: u64) -> Outcome {
    let across = (drawn.center_x() - wanted.center_x()).abs();
    let down = (drawn.center_y() - wanted.center_y()).abs();
    // The spy cannot see the clear rim of the picture.
    let has_right_width = (90.0..=SMILEY_SIZE).contains(&drawn.width);
    if across.max(down) < SPEED / 2.0 && has_right_width {
        return Ok(());
    }

    let mut happened = message!("what is drawn fills {place}.", place = box_name(drawn));
    if drawn.width > SMILEY_SIZE {
        happened = happened.and(message!("Is the last frame cleared away?"));
    } else if frame > CORNER_MOVES {
        happened = happened.and(message!("It has met a corner. Do both speeds turn there?"));
    } else if drawn.right() >= WIDTH || drawn.bottom() >= HEIGHT {
        happened = happened.and(message!("Is part of it outside the window?"));
    }
    let place = box_name(wanted);
    let expected = message!("frame {frame} shows one smiley, in {place}.", frame, place);
    Err(failure(expected, happened))
}

/// From this start, the smiley never lands exactly on a wall.
fn turns_past_walls(program: &Program) -> Outcome {
    let mut run = Run::start(program, Case::Aside)?;
    require_other_start(program, &mut run)?;
    while run.frame < 290 {
        let answer = require_next_frame(&mut run)?;
        let is_in_sight =
            drawn_box(&answer).is_some_and(|rect| rect.width.min(rect.height) >= 85.0);
        if !is_in_sight {
            return Err(failure(
                message!("the smiley turns at each wall, also when the check starts it at (2, 2)."),
                message!(
                    "it is leaving the window in frame {frame}. It can jump past a wall, so \
                     compare with `<=` and `>=`.",
                    frame = run.frame
                ),
            ));
        }
    }
    Ok(())
}

/// If the spy could not move the start, the second game would only repeat the first.
fn require_other_start(program: &Program, aside: &mut Run) -> Outcome {
    let usual = require_next_frame(&mut Run::start(program, Case::Usual)?)?;
    if drawn_box(&require_next_frame(aside)?) != drawn_box(&usual) {
        return Ok(());
    }
    let line = "    let mut ball = Rect::new(0, 0, BALL_SIZE, BALL_SIZE);";
    Err(failure(
        message!("the loop moves `ball` from the place that this line gives it:")
            .and_line(Message::verbatim(line)),
        message!(
            "the check could not start the smiley at (2, 2). Keep that line, or put it back, and \
             add the speeds to `ball.x` and `ball.y`."
        ),
    ))
}

fn ends_after_frame_20(program: &Program, case: Case, expected: Message) -> Outcome {
    let mut run = Run::start(program, case)?;
    follow_smiley(&mut run, 10)?;
    while run.next_frame()?.is_some() {
        // It may finish the turn that it is in.
        if run.frame > 22 {
            let happened = message!(
                "the check sent that after frame 20, with other events before it and after it, and \
                 the program went on."
            );
            return Err(failure(expected, happened));
        }
    }
    if run.frame < 20 {
        return Err(failure(
            message!("other keys and events do nothing."),
            message!("the check sent the key F7 after frame 10, and the program ended."),
        ));
    }
    Ok(())
}

/// The box around all that the frame shows. The spy reports it as a shape.
fn drawn_box(answer: &Answer) -> Option<Rect> {
    let scene = Scene::of(answer, Rect::default());
    scene.shapes.last().map(|shape| shape.rect)
}

fn number(answer: &Answer, name: &str) -> f64 {
    let text = answer.value(name).unwrap_or_default();
    text.parse().unwrap_or(0.0)
}
