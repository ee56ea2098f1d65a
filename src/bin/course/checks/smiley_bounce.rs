//! The checks of lessons 0 and 1.

use crate::check::player::Player;
use crate::check::{Check, Outcome};

pub const CHECKS: &[Check] = &[
    ("start_speed", faster),
    ("bounce_draw", draws),
    ("bounce_move", moves),
    ("bounce_walls", |game| bounces(game, |_, _| Ok(()))),
    ("bounce_sound", |game| bounces(game, sounds)),
];

fn faster(game: &mut Player) -> Outcome {
    for frame in (1..=30).map(f64::from) {
        game.step()?;
        game.expect(
            "ball_x",
            10.0 * frame,
            "the smiley should go 10 pixels right in each frame",
        )?;
        game.expect(
            "ball_y",
            5.0 * frame,
            "it should still go 5 pixels down in each frame",
        )?;
    }
    Ok(())
}

fn draws(game: &mut Player) -> Outcome {
    game.step()?;
    let (x, y) = game.pair("ball")?;
    game.expect_picture("smiley", (x, y))?;
    game.require(
        (x, y) == (350.0, 250.0),
        "the smiley's middle is at the middle of the window, (400, 300)",
        format!(
            "its corner is at ({x}, {y}), so its middle is at ({}, {})",
            x + 50.0,
            y + 50.0
        ),
    )
}

fn moves(game: &mut Player) -> Outcome {
    for frame in (1..=60).map(f64::from) {
        game.step()?;
        let place = (5.0 * frame, 5.0 * frame);
        game.expect_pair(
            "ball",
            place,
            "the smiley goes 5 pixels right and 5 down in each frame",
        )?;
        game.expect_picture("smiley", place)?;
    }
    Ok(())
}

/// Follows the smiley to every wall, and into a corner at frame 700. `also` is told of each frame.
fn bounces(game: &mut Player, also: fn(&Player, usize) -> Outcome) -> Outcome {
    let mut axes = [
        (
            "ball_x",
            0.0,
            5.0,
            700.0,
            ["left wall", "right wall"],
            "nothing has turned it".to_owned(),
        ),
        (
            "ball_y",
            0.0,
            5.0,
            500.0,
            ["ceiling", "floor"],
            "nothing has turned it".to_owned(),
        ),
    ];
    for _ in 0..720 {
        game.step()?;
        let mut walls = 0;
        for (name, place, speed, far, sides, because) in &mut axes {
            *place += *speed;
            game.expect(name, *place, &because)?;
            if *place <= 0.0 || place >= far {
                let (side, frame) = (sides[usize::from(*place > 0.0)], game.frame());
                *because = format!(
                    "the smiley met the {side} in frame {frame}, at {place}, and turns there"
                );
                *speed = -*speed;
                walls += 1;
            }
        }
        also(game, walls)?;
    }
    game.expect_picture("smiley", game.pair("ball")?).map(drop)
}

fn sounds(game: &Player, walls: usize) -> Outcome {
    let heard = game.sounds();
    let happened = match heard.first() {
        Some(name) => format!("\"{name}\" was played"),
        None => "no sound was played".to_owned(),
    };
    if walls == 0 {
        return game.require(
            heard.is_empty(),
            "silence, because the smiley is not at a wall",
            happened,
        );
    }
    let expected = "the sound \"bounce\", because the smiley has just met a wall";
    game.require(
        heard.iter().any(|name| name == "bounce"),
        expected,
        happened,
    )
}
