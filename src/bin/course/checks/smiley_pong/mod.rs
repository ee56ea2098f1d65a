//! The checks of lessons 2 and 3.

mod referee;

use crate::check::player::Player;
use crate::check::scene::{describe_box, describe_words, numbers_in};
use crate::check::{Check, Outcome};
use Aim::{Edge, Hit, Late, Miss, NearMiss, Rising};
use arcade::Rect;
use referee::{State, Step, judge};

pub const CHECKS: &[Check] = &[
    ("pong1_paddle", has_paddle),
    ("pong1_lives", |game| rally(game, Step::Lives, &[Miss], 520)),
    ("pong1_hit", |game| {
        rally(game, Step::Hit, &[Hit, Edge, NearMiss, Late, Rising], 1000)
    }),
    ("pong1_score", shows_score),
    ("pong1_keyboard", follows_arrows),
    ("pong2_game_over", ends),
    ("pong2_again", starts_again),
    ("pong2_faster", |game| {
        rally(game, Step::Faster, &[Hit, Hit, Hit, Hit, Miss, Hit], 900)
    }),
    ("pong2_bug_wall", leaves_walls),
    ("pong2_bug_speed", has_top_speed),
];

/// What the check's paddle does about one fall of the ball.
#[derive(Clone, Copy)]
enum Aim {
    Hit,
    Edge,
    NearMiss,
    Miss,
    /// Arrives when the chin is already deep in the paddle.
    Late,
    /// Arrives when the ball is on its way back from the floor.
    Rising,
}

/// Points for the next frame, following the plan, whose last aim goes on for ever. Returns where
/// the paddle's left edge should go.
fn steer(game: &mut Player, state: State, plan: &[Aim]) -> f64 {
    let falls = (state.points + 5.0 - state.lives) as usize;
    let aim = |fall: usize| plan[fall.min(plan.len() - 1)];
    let (chin_x, chin_y) = state.next_chin();
    let side = if game.seed == 2 { -1.0 } else { 1.0 };
    let away = if chin_x < 400.0 { 799.0 } else { 0.0 };
    let pointer = match aim(falls) {
        _ if state.speed.1 < 0.0 && matches!(aim(falls.saturating_sub(1)), Rising) => chin_x,
        Hit => chin_x + 30.0 * (game.seed as f64 - 2.0),
        Edge => chin_x + 95.0 * side,
        NearMiss => chin_x - 110.0 * side,
        Late if chin_y >= 565.0 => chin_x,
        Miss | Late | Rising => away,
    };
    let pointer = pointer.round().clamp(0.0, 799.0);
    game.point_at(pointer, 560.0);
    pointer - 100.0
}

/// Plays some frames with the mouse, and judges each.
fn rally(game: &mut Player, step: Step, plan: &[Aim], frames: u64) -> Outcome {
    for _ in 0..frames {
        let before = State::of(game, step)?;
        let paddle_x = steer(game, before, plan);
        game.step()?;
        if before.lives > 0.0 {
            game.expect(
                "paddle_x",
                paddle_x,
                format!("the pointer is at x = {}", paddle_x + 100.0),
            )?;
        }
        judge(game, step, before, paddle_x)?;
    }
    Ok(())
}

fn has_paddle(game: &mut Player) -> Outcome {
    for pointer in [400.0, 150.0 * game.seed as f64, 20.0, 790.0] {
        game.point_at(pointer, 300.0);
        game.step()?;
        let because = format!("the paddle's middle should be at the pointer, at x = {pointer}");
        game.expect("paddle_x", pointer - 100.0, because)?;
        sees_paddle(game, Rect::new(pointer - 100.0, 550, 200, 25))?;
    }
    rally(game, Step::Paddle, &[Miss], 210)
}

/// Looks at the colours just inside and just outside each edge, so that it can be drawn in any way.
fn sees_paddle(game: &mut Player, paddle: Rect) -> Outcome {
    let expected = format!("a white paddle, {}", describe_box(paddle));
    let middle = (paddle.center_x(), paddle.center_y());
    for (edges, should_be_white) in [(paddle.shrink(2), true), (paddle.grow(2), false)] {
        for (x, y) in [
            (edges.x, middle.1),
            (edges.right(), middle.1),
            (middle.0, edges.y),
            (middle.0, edges.bottom()),
        ] {
            let Some(color) = game.pixel(x, y)? else {
                continue;
            };
            let is_white = color.red.min(color.green).min(color.blue) > 200;
            let happened = format!(
                "the pixel at ({x:.0}, {y:.0}) is {}white",
                if is_white { "" } else { "not " }
            );
            game.require(is_white == should_be_white, &expected, happened)?;
        }
    }
    Ok(())
}

fn shows_score(game: &mut Player) -> Outcome {
    for frames in [1, 100, 200, 200] {
        rally(game, Step::Hit, &[Hit, Miss, Hit], frames)?;
        let State { lives, points, .. } = State::of(game, Step::Hit)?;
        game.expect_numbers_shown(
            &[lives, points],
            &format!("\"Lives: {lives} Points: {points}\""),
        )?;
        // Other words will do. But a number that comes after one of these must be its own.
        let words = game.words()?;
        let lower = words.to_lowercase();
        for (label, wanted) in [("lives:", lives), ("points:", points)] {
            let shown = lower
                .split_once(label)
                .and_then(|(_, rest)| numbers_in(rest).first().copied());
            let expected = format!("{wanted} after \"{label}\"");
            game.require(
                shown.is_none_or(|shown| shown == wanted),
                expected,
                describe_words(&words),
            )?;
        }
    }
    Ok(())
}

fn follows_arrows(game: &mut Player) -> Outcome {
    let mut paddle_x: f64 = 300.0;
    game.point_at(100.0, 300.0);
    let pause = 4 * game.seed;
    for (key, speed, frames) in [
        ("", 0.0, pause),
        ("right", 10.0, 10),
        ("", 0.0, 90),
        ("right", 10.0, 30),
        ("left", -10.0, 70),
        ("right", 10.0, 5),
    ] {
        if !key.is_empty() {
            game.press(key);
        }
        for _ in 0..frames {
            let before = State::of(game, Step::Hit)?;
            game.step()?;
            let because = match paddle_x + speed {
                _ if key.is_empty() => "no arrow is held".to_owned(),
                0.0..=600.0 => format!("the {key} arrow is held"),
                _ => "the paddle must stay in the window".to_owned(),
            };
            paddle_x = (paddle_x + speed).clamp(0.0, 600.0);
            game.expect("paddle_x", paddle_x, because)?;
            judge(game, Step::Hit, before, paddle_x)?;
        }
        if !key.is_empty() {
            game.release(key);
        }
    }
    Ok(())
}

/// Scores a point or more, loses every life, and waits a while.
fn lose(game: &mut Player, also: fn(&mut Player) -> Outcome) -> Outcome {
    let plan = [vec![Hit; game.seed as usize], vec![Miss]].concat();
    // The referee sees to it that each miss costs a life, so this ends.
    while game.number("lives")? > 0.0 && game.frame() < 5000 {
        if game.frame() % 100 == 1 {
            also(game)?;
        }
        rally(game, Step::GameOver, &plan, 1)?;
    }
    game.expect("lives", 0.0, "the paddle has missed five times")?;
    rally(game, Step::GameOver, &plan, 30)
}

fn ends(game: &mut Player) -> Outcome {
    fn expect_game_over(game: &mut Player, wanted: bool, expected: &str) -> Outcome {
        let words = game.words()?;
        game.require(
            words.to_lowercase().contains("game over") == wanted,
            expected,
            describe_words(&words),
        )
    }
    lose(game, |game| {
        expect_game_over(game, false, "no \"Game over\" while there are lives left")
    })?;
    expect_game_over(
        game,
        true,
        "the words \"Game over\", because no lives are left",
    )?;
    let points = game.number("points")?;
    game.expect_numbers_shown(&[points], &format!("the final score, {points}"))
}

fn starts_again(game: &mut Player) -> Outcome {
    let keys = if game.seed == 2 {
        ["Enter", "F1"]
    } else {
        ["F1", "Enter"]
    };
    rally(game, Step::GameOver, &[Hit, Miss], 330)?;
    restarts(game, keys[0])?;
    lose(game, |_| Ok(()))?;
    restarts(game, keys[1])
}

fn restarts(game: &mut Player, key: &str) -> Outcome {
    let new = State::NEW;
    game.press(key);
    game.step()?;
    let because = format!("{key} was pressed, which starts a new game");
    game.expect("lives", new.lives, &because)?;
    game.expect("points", new.points, &because)?;
    game.expect_pair(
        "ball",
        new.speed,
        format!("{because}, and then the smiley moves once"),
    )?;
    game.expect_pair("speed", new.speed, &because)?;
    game.step()?;
    game.expect_pair(
        "ball",
        (10.0, 10.0),
        format!("{key} is only held now, so the new game goes on"),
    )?;
    game.release(key);
    Ok(())
}

/// Each plan loses a life in the very frame that the ball is deep in a wall: right, then left.
fn leaves_walls(game: &mut Player) -> Outcome {
    let (plan, frames): (&[Aim], u64) = match game.seed {
        1 => (&[Miss, Hit, Hit, Hit, Miss, Hit, Hit, Hit, Miss, Hit], 1260),
        2 => (
            &[Hit, Hit, Hit, Miss, Hit, Miss, Hit, Hit, Hit, Miss, Hit],
            1450,
        ),
        _ => (&[Hit], 1500),
    };
    rally(game, Step::Faster, plan, frames)
}

fn has_top_speed(game: &mut Player) -> Outcome {
    if game.seed > 1 {
        return rally(game, Step::Faster, &[Hit], 1800);
    }
    // First let the learner see the miss itself, and only then hold them to the limit.
    for _ in 0..2500 {
        let before = State::of(game, Step::Faster)?;
        steer(game, before, &[Hit]);
        game.step()?;
        game.expect(
            "lives",
            5.0,
            "the paddle has been under the smiley all the time",
        )?;
    }
    Ok(())
}
