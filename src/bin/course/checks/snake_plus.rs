//! The checks of the `snake_plus` exercises.

use crate::check::player::Player;
use crate::check::scene::describe_words;
use crate::check::{Check, Outcome};

pub const CHECKS: &[Check] = &[
    ("snake_plus_pause", pauses),
    ("snake_plus_speed", speeds_up),
    ("snake_plus_turns", queues_turns),
    ("snake_plus_bug_mode", keeps_the_mode),
];

/// Requires the variant that a watched enum shows. All three full games have such watches.
pub fn expect_variant(game: &Player, name: &str, wanted: &str, because: &str) -> Outcome {
    let found = game.text(name)?;
    let expected = format!("{name} is {wanted}, because {because}");
    game.require(found == wanted, expected, format!("{name} is {found}"))
}

fn pauses(game: &mut Player) -> Outcome {
    game.tap("space")?;
    for key in ["space", "enter"] {
        game.wait(10 + game.seed)?;
        let (head_x, timer) = (game.number("head_x")?, game.number("timer")?);
        game.tap(key)?;
        for _ in 0..30 {
            expect_variant(
                game,
                "state",
                "Paused",
                &format!("{key} was pressed in play"),
            )?;
            game.expect("timer", timer, "time stands still in the pause")?;
            game.step()?;
        }
        game.require(game.music().is_none(), "no music in the pause", "it plays")?;
        let words = game.words()?;
        let says_so = words.to_lowercase().contains("pause");
        game.require(says_so, "the word \"Paused\"", describe_words(&words))?;

        game.tap(key)?;
        expect_variant(game, "state", "Playing", &format!("{key} ends the pause"))?;
        game.expect("head_x", head_x, "the same game goes on")?;
    }
    Ok(())
}

/// Plays until the snake has made one step, or has crashed.
fn step_snake(game: &mut Player) -> Outcome {
    let head = game.pair("head")?;
    for _ in 0..30 {
        game.step()?;
        if game.pair("head")? != head || game.flag("game_over")? {
            return Ok(());
        }
    }
    Err(game.failure("the snake makes a step", "it has stood still for 30 frames"))
}

fn turn_and_step(game: &mut Player, key: &str) -> Outcome {
    game.press(key);
    game.release(key);
    step_snake(game)
}

fn start_wrapping(game: &mut Player) -> Outcome {
    game.tap("down")?;
    game.tap("space")
}

/// Steers to the apple in a game with no walls. `trail` holds every cell that the head has left.
fn eat_an_apple(game: &mut Player, trail: &mut Vec<(f64, f64)>) -> Outcome {
    let (score, food) = (game.number("score")?, game.pair("food")?);
    let length = 3 + score as usize / 10;
    for _ in 0..100 {
        let (x, y) = game.pair("head")?;
        trail.push((x, y));
        let ways = [
            ("right", 1, 0),
            ("down", 0, 1),
            ("up", 0, 14),
            ("left", 19, 0),
        ];
        let ways = ways.map(|(key, across, down)| {
            (
                key,
                ((x + f64::from(across)) % 20.0, (y + f64::from(down)) % 15.0),
            )
        });
        // Right and down are enough to reach any cell. The others are a way out of a corner.
        let cost = |&(_, cell): &(&str, (f64, f64))| {
            let is_body = trail.iter().rev().take(length).any(|old| *old == cell);
            let steps = (food.0 - cell.0).rem_euclid(20.0) + (food.1 - cell.1).rem_euclid(15.0);
            (
                is_body,
                cell == ways[2].1 || cell == ways[3].1,
                steps as i32,
            )
        };
        let (key, _) = ways.into_iter().min_by_key(cost).unwrap_or(ways[0]);
        turn_and_step(game, key)?;
        if game.number("score")? > score {
            return Ok(());
        }
    }
    Err(game.failure(
        "the snake can be steered to the apple",
        "it did not get there",
    ))
}

fn speeds_up(game: &mut Player) -> Outcome {
    start_wrapping(game)?;
    let mut trail = Vec::new();
    // One long game is enough to find the floor.
    for apples in 1..=if game.seed == 3 { 35 } else { 6 } {
        eat_an_apple(game, &mut trail)?;
        let wanted = f64::from((120 - apples / 5 * 10).max(60));
        game.expect("step_ms", wanted, format!("the score is {}", 10 * apples))?;
    }
    Ok(())
}

fn queues_turns(game: &mut Player) -> Outcome {
    // The way is mirrored for one seed.
    let (aside, back, y) = match game.seed {
        2 => ("down", "up", 1.0),
        _ => ("up", "down", -1.0),
    };
    let cases: [(&[&str], _, _); 5] = [
        (
            &[aside, "left"],
            [(5, 1), (4, 1), (3, 1)],
            "both turns are made",
        ),
        (&["left"], [(6, 0), (7, 0), (8, 0)], "a U-turn is left out"),
        (
            &[aside, back],
            [(5, 1), (5, 2), (5, 3)],
            "the second is a U-turn",
        ),
        (
            &["right", aside, "left"],
            [(5, 1), (4, 1), (3, 1)],
            "the first is no turn",
        ),
        (
            &[aside, "right", back],
            [(5, 1), (6, 1), (7, 1)],
            "only two turns can wait",
        ),
    ];
    for (keys, path, why) in cases {
        game.restart()?;
        game.tap("space")?;
        keys.iter().try_for_each(|key| game.tap(key))?;
        for (x, rows) in path {
            step_snake(game)?;
            let because = format!("the keys were {}, and {why}", keys.join(", "));
            game.expect_pair("head", (f64::from(x), 7.0 + y * f64::from(rows)), because)?;
        }
    }
    Ok(())
}

fn keeps_the_mode(game: &mut Player) -> Outcome {
    for (key, state) in [("space", "Playing"), ("enter", "Menu")] {
        for wrap in [true, false] {
            game.restart()?;
            if wrap {
                start_wrapping(game)?;
                let mut trail = Vec::new();
                (0..2).try_for_each(|_| eat_an_apple(game, &mut trail))?;
                for key in ["right", "up", "left", "down"] {
                    turn_and_step(game, key)?;
                }
            } else {
                game.tap("space")?;
                game.wait(200)?;
            }
            game.expect_flag("game_over", true, "the snake has crashed")?;
            game.tap(key)?;
            expect_variant(game, "state", state, &format!("{key} was pressed"))?;
            game.expect_flag("wrap", wrap, "it was so in the game before")?;
            game.expect("score", 0.0, "this is a new game")?;
        }
    }
    Ok(())
}
