//! The checks of the `runner_plus` exercises. Each ends before the first obstacle arrives.

use super::snake_plus::expect_variant;
use crate::check::player::Player;
use crate::check::{Check, Outcome};

pub const CHECKS: &[Check] = &[
    ("runner_plus_gravity", falls),
    ("runner_plus_hold", jumps_higher),
    ("runner_plus_duck", ducks),
    ("runner_plus_parallax", scrolls),
];

/// Follows one jump. Space is held for `held` frames, and Down from frame `dive` of the jump.
fn follow_jump(game: &mut Player, held: u64, dive: Option<u64>) -> Outcome {
    let (mut y, mut speed) = (0.0, 20.0);
    game.press("space");
    for age in 0.. {
        if age == held {
            game.release("space");
        }
        if Some(age) == dive {
            game.press("down");
        }
        let (gravity, when) = match dive {
            Some(dive) if age >= dive => (4.0, "while Down is held"),
            _ if age < held && speed > 0.0 => (0.75, "while it rises with Space held"),
            _ if age < held => (1.5, "on the way down"),
            _ => (1.5, "with no key held"),
        };
        speed -= gravity;
        y += speed;
        game.step()?;
        if y <= 0.0 {
            break;
        }
        game.expect(
            "speed_y",
            speed,
            format!("it loses {gravity} a frame {when}"),
        )?;
        game.expect("player_y", y, "the new speed is added to the height")?;
    }
    game.release("space");
    game.expect("player_y", 0.0, "the robot has landed")?;
    game.expect("speed_y", 0.0, "the robot has landed")
}

fn falls(game: &mut Player) -> Outcome {
    game.tap("enter")?;
    for _ in 0..2 {
        game.wait(game.seed)?;
        follow_jump(game, 0, None)?;
        expect_variant(game, "pose", "Running", "the robot has landed")?;
    }
    Ok(())
}

fn jumps_higher(game: &mut Player) -> Outcome {
    for (held, dive) in [(0, None), (60, None), (5 * game.seed, None), (60, Some(12))] {
        game.restart()?;
        game.tap("enter")?;
        follow_jump(game, held, dive)?;
    }
    Ok(())
}

fn expect_body(game: &mut Player, pose: &str, (width, height): (f64, f64), why: &str) -> Outcome {
    expect_variant(game, "pose", pose, why)?;
    let scene = game.look()?;
    let marked = scene
        .all("area")
        .into_iter()
        .find(|area| area.text == "player");
    // The marked box is the robot's own, less 12 pixels of mercy on each side.
    let body = marked.map(|area| area.rect.grow(12)).unwrap_or_default();
    game.require(
        (body.width, body.height) == (width, height),
        format!("a robot that is {width} wide and {height} high, because {why}"),
        format!("it is {} wide and {} high", body.width, body.height),
    )
}

fn ducks(game: &mut Player) -> Outcome {
    game.tap("enter")?;
    game.press("down");
    for _ in 0..5 * game.seed {
        game.step()?;
        expect_body(game, "Ducking", (110.0, 70.0), "Down is held")?;
    }
    game.release("down");
    game.step()?;
    expect_body(game, "Running", (80.0, 120.0), "Down was let go")?;
    game.tap("space")?;
    game.wait(5)?;
    game.tap("down")?;
    expect_body(game, "Jumping", (80.0, 120.0), "it cannot duck in the air")
}

/// The title screen scrolls 10 pixels a frame, and has nothing to crash into.
fn scrolls(game: &mut Player) -> Outcome {
    const WIDTH: f64 = 1280.0;
    let layers = [
        ("ground", 1.0),
        ("near_hills", 0.35),
        ("far_hills", 0.1),
        ("clouds", 0.04),
    ];
    for _ in 0..20 {
        game.wait(20 + 7 * game.seed)?;
        let scene = game.look()?;
        for (layer, pace) in layers {
            let moved = game.frame() as f64 * 10.0 * pace;
            let copies = scene.pictures(layer);
            for copy in &copies {
                let slip = (copy.x + moved).rem_euclid(WIDTH);
                game.require(
                    slip.min(WIDTH - slip) <= 1.0,
                    format!("\"{layer}\" has moved {moved:.0} pixels left, at its pace of {pace}"),
                    format!("a copy of it is at x = {:.0}", copy.x),
                )?;
            }
            for x in [1.0, WIDTH - 1.0] {
                game.require(
                    copies.iter().any(|copy| copy.x <= x && x <= copy.right()),
                    format!("\"{layer}\" covers the window from side to side"),
                    format!("there is a gap at x = {x}"),
                )?;
            }
        }
    }
    Ok(())
}
